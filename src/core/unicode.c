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

enum encoding unicode_guess_encoding(const char *bytes, size_t length)
{
    const unsigned char *raw = (const unsigned char *)bytes;
    if (length < 2)
        return ENCODING_UTF8;
    if ((raw[0] == 0xFF && raw[1] == 0xFE) || (raw[0] != 0 && raw[1] == 0))
        return ENCODING_UTF16LE;
    return (raw[0] == 0xFE && raw[1] == 0xFF) || (raw[0] == 0 && raw[1] != 0) ? ENCODING_UTF16BE
                                                                              : ENCODING_UTF8;
}

void unicode_decode(struct strbuf *text, const char *bytes, size_t length, enum encoding encoding)
{
    if (encoding == ENCODING_UTF8)
        strbuf_add_bytes(text, bytes, length);
    else
        add_utf16(text, (const unsigned char *)bytes, length, encoding == ENCODING_UTF16BE);
}

char *unicode_plain_punctuation(const char *text)
{
    static const char *const swaps[][2] = {
        {"\u00A0", " "},  {"\u200B", ""},   {"\u2018", "'"}, {"\u2019", "'"},
        {"\u201C", "\""}, {"\u201D", "\""}, {"\u2013", "-"},
    };
    char *plain = xstrdup(text);
    for (size_t i = 0; i < COUNT_OF(swaps); i++)
        replace_string(&plain, text_replace(plain, swaps[i][0], swaps[i][1]));
    return plain;
}

char *unicode_decode_file(const char *bytes, size_t length)
{
    AUTO(strbuf) text = {0};
    unicode_decode(&text, bytes, length,
                   length % 2 ? ENCODING_UTF8 : unicode_guess_encoding(bytes, length));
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
