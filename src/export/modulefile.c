/* A Tcl modulefile, which both Environment Modules and Lmod read. They do their own undoing. */
#include "export/formats.h"

bool export_modulefile(const struct export *export, struct error *err)
{
    strbuf_addf(export->text, "#%%Module1.0\nmodule-whatis {CUDA %s, from cudaenv}\n",
                export->selection->name);
    const struct settings *settings = &export->environment->settings;
    for (size_t i = 0; i < settings->count; i++) {
        const struct setting *setting = &settings->items[i];
        /* Lmod translates the file to Lua, and does not escape these on the way. */
        if (!export_check(export, setting->name, setting->value, "{}\\\"\r\n", err))
            return false;
        const char *verb = setting->kind == SETTING_FOLDERS ? "prepend-path" : "append-path -d { }";
        strbuf_addf(export->text, "%s %s {%s}\n", setting->kind == SETTING_VALUE ? "setenv" : verb,
                    setting->name, setting->value);
    }
    return true;
}
