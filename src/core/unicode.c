#include "core/unicode.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "core/strbuf.h"
#include "core/text.h"

static void add_code_point(struct strbuf *text, uint32_t code)
{
    static const uint32_t lead_bits[] = {0x00, 0xC0, 0xE0, 0xF0};
    unsigned trailing = (unsigned)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    strbuf_add_char(text, (char)(lead_bits[trailing] | code >> (6 * trailing)));
    while (trailing-- > 0)
        strbuf_add_char(text, (char)(0x80 | ((code >> (6 * trailing)) & 0x3F)));
}

static uint32_t utf16_unit(const unsigned char *bytes, bool big_endian)
{
    return (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian];
}

static void add_utf16(struct strbuf *text, const unsigned char *bytes, size_t length,
                      bool big_endian)
{
    for (size_t at = 0; at + 2 <= length; at += 2) {
        uint32_t code = utf16_unit(bytes + at, big_endian);
        if ((code & 0xFC00) == 0xD800 && at + 4 <= length) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (utf16_unit(bytes + at, big_endian) & 0x3FF);
        }
        add_code_point(text, code);
    }
}

char *unicode_decode_file(const char *bytes, size_t length)
{
    const unsigned char *raw = (const unsigned char *)bytes;
    bool whole_units = length >= 2 && length % 2 == 0;
    AUTO(strbuf) text = {0};
    if (whole_units && ((raw[0] == 0xFF && raw[1] == 0xFE) || raw[1] == 0))
        add_utf16(&text, raw, length, false);
    else if (whole_units && ((raw[0] == 0xFE && raw[1] == 0xFF) || raw[0] == 0))
        add_utf16(&text, raw, length, true);
    else
        strbuf_add_bytes(&text, bytes, length);

    const char *decoded = strbuf_text(&text);
    if (strlen(decoded) != text.length)
        return NULL;
    AUTO_FREE char *unmarked = text_replace(decoded, "\xEF\xBB\xBF", "");
    AUTO_FREE char *without_crlf = text_replace(unmarked, "\r\n", "\n");
    return text_replace(without_crlf, "\r", "\n");
}

size_t unicode_character_length(const char *text)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return 0;
    size_t length = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < smallest[length] || code > 0x10FFFF || surrogate ? 0 : length;
}

static bool is_control(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;
    return bytes[0] < 0x20 || bytes[0] == 0x7F || (bytes[0] == 0xC2 && bytes[1] < 0xA0);
}

static char *escape_bytes(const char *text, bool escape_controls)
{
    struct strbuf safe = {0};
    while (*text) {
        size_t length = unicode_character_length(text);
        if (length == 0 || (escape_controls && is_control(text))) {
            strbuf_addf(&safe, "\\x%02x", (unsigned char)*text++);
        } else {
            strbuf_add_bytes(&safe, text, length);
            text += length;
        }
    }
    return strbuf_take(&safe);
}

char *unicode_printable(const char *text)
{
    return escape_bytes(text, true);
}

char *unicode_repair(const char *text)
{
    return escape_bytes(text, false);
}
