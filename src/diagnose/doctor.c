#include "diagnose/doctor.h"

#include <stdlib.h>

#include "core/files.h"
#include "core/host_compiler.h"
#include "core/path.h"
#include "core/search_path.h"
#include "core/text.h"
#include "core/toolkit.h"
#include "diagnose/machine.h"
#include "diagnose/remedy.h"
#include "inspect/elf_file.h"
#include "inspect/toolkit_version.h"

static void check_compiling(const char *prefix, struct findings *findings)
{
    AUTO_FREE char *nvcc = toolkit_program(prefix, "nvcc");
    if (!nvcc)
        return;
    AUTO_FREE char *advice = host_compiler_advice(prefix);
    AUTO_FREE char *compiler = program_on_path("g++", getenv("PATH"));
    if (advice || !compiler)
        findings_add(findings, "unsupported-compiler", SEVERITY_WARNING, nvcc,
                     "Compiling will fail: %s.", text_or(advice, "there is no g++ on PATH"));
    json_auto_t *facts = document_embedded("compilers.yaml");
    FOR_EACH_JSON (clash, json_object_get(facts, "glibc_clashes")) {
        if (version_in_ranges(version_of(system_libc_version()), member_text(clash, "glibc")) &&
            version_in_ranges(toolkit_version_or_name(prefix), member_text(clash, "cuda")) &&
            !findings_with_cause(findings, "glibc-clash"))
            findings_add(findings, "glibc-clash", SEVERITY_WARNING, nvcc,
                         "Compiling will fail with glibc %s: %s.", system_libc_version(),
                         member_text(clash, "symptom"));
    }
}

static void check_nvcc_on_path(const char *prefix, struct findings *findings)
{
    AUTO(strlist) folders = {0};
    strlist_split(&folders, getenv("PATH"), PATH_LIST_SEPARATOR[0]);
    AUTO_FREE char *own = toolkit_program(prefix, "nvcc");
    FOR_EACH_STRING (folder, &folders) {
        AUTO_FREE char *nvcc = path_join(folder, "nvcc");
        if (!fs_is_program(nvcc) || (!own && is_shim(nvcc)))
            continue;
        if (!is_shim(nvcc) && !path_is_below(nvcc, prefix))
            findings_add(findings, "shadowed", SEVERITY_WARNING, nvcc,
                         "`nvcc' runs %s, which is not part of the selected version.", nvcc);
        return;
    }
}

/* The first folder of `search_path` that has another copy of one of the prefix's main libraries. */
static char *find_shadowing_library(const char *prefix, const char *search_path)
{
    static const char *const stems[] = {"cudart", "cublas", CUDNN};
    AUTO(strlist) folders = {0};
    strlist_split(&folders, search_path, PATH_LIST_SEPARATOR[0]);
    for (size_t i = 0; i < COUNT_OF(stems); i++) {
        AUTO_FREE char *own = toolkit_library(prefix, stems[i]);
        AUTO_FREE char *soname = own ? elf_soname(own) : NULL;
        for (size_t f = 0; own && f < folders.count; f++) {
            AUTO_FREE char *path = path_join(folders.items[f], text_or(soname, path_name(own)));
            if (fs_same_file(path, own) || wildcard_match("*-packages/nvidia/*", path))
                break;
            if (path_exists(path))
                return take_string(&path);
        }
    }
    return NULL;
}

static void check_shadowing(const struct selection *selection, struct findings *findings)
{
    AUTO(strlist) folders = {0};
    AUTO_FREE char *bin = path_join(selection->prefix, "bin");
    strlist_split(&folders, getenv("PATH"), PATH_LIST_SEPARATOR[0]);
    if (!strlist_contains(&folders, bin))
        findings_add(findings, "hook-not-loaded", SEVERITY_WARNING, selection->origin,
                     "%s is selected, but is not in force in this shell.", selection->name);

    check_nvcc_on_path(selection->prefix, findings);
    AUTO_FREE char *library =
        find_shadowing_library(selection->prefix, getenv(LIBRARY_PATH_VARIABLE));
    if (library && selection->libs != LIBS_OFF)
        findings_add(findings, "shadowed", SEVERITY_WARNING, library,
                     LIBRARY_PATH_VARIABLE " finds %s before the selected version's.", library);
    const char *conda = getenv("CONDA_PREFIX");
    AUTO_FREE char *conda_runtime = text_is_empty(conda) ? NULL : toolkit_library(conda, "cudart");
    if (conda_runtime && !fs_same_file(conda, selection->prefix))
        findings_add(findings, "shadowed", SEVERITY_WARNING, conda_runtime,
                     "The active conda environment has its own CUDA, which its Python loads "
                     "whatever is selected.");
}

static void check_project(struct examination *examination, struct knowledge *knowledge)
{
    const struct detection *project = &examination->project;
    for (size_t i = 0; i < project->findings.count; i++) {
        const struct finding *found = &project->findings.items[i];
        strlist_add(&findings_add(&examination->findings, found->cause, found->severity,
                                  found->evidence, "%s", found->summary)
                         ->fix,
                    "cudaenv detect");
    }
    if (project->conclusion != NEEDS_TOOLKIT || !project->because)
        return;
    const char *prefix = examination->selection.prefix;
    release_set selected = prefix ? releases_of(knowledge, toolkit_version_or_name(prefix)) : 0;
    bool cuda_fits = prefix && releases_narrow(&selected, project->loads);
    struct version cudnn = prefix ? toolkit_cudnn(prefix) : (struct version){0};
    if (cuda_fits && cudnn_need_allows(project->cudnn, cudnn))
        return;
    const char *cause = cudnn.count > 0 ? "cudnn-mismatch" : "missing-cudnn";
    /* With no version selected, the system's own toolkit may well be the right one. */
    struct finding *finding =
        findings_add(&examination->findings, cuda_fits ? cause : "missing-cuda-lib",
                     prefix ? SEVERITY_ERROR : SEVERITY_WARNING, project->because->path,
                     "The project does not get what it needs.");
    remedy_with_toolkit(finding, knowledge, project);
}

static void check_selection(struct examination *examination, const struct knowledge *knowledge)
{
    struct selection *selection = &examination->selection;
    struct findings *findings = &examination->findings;
    struct error err;
    if (!selection_init(selection, knowledge->root, NULL, &err)) {
        struct finding *finding =
            findings_add(findings, "not-installed", SEVERITY_ERROR, selection->origin,
                         "No version can be used here: %s.", err.message);
        strlist_adopt(&finding->fix,
                      selection->spec.kind == SPEC_RELEASE
                          ? xformat("cudaenv install %s", spec_text(&selection->spec).text)
                          : xstrdup("cudaenv versions"));
    }
    if (!selection->prefix)
        return;
    host_judge(&examination->host, knowledge, toolkit_version_or_name(selection->prefix),
               toolkit_cudnn(selection->prefix), findings);
    check_compiling(selection->prefix, findings);
    check_shadowing(selection, findings);
}

void doctor(struct examination *examination, struct knowledge *knowledge)
{
    *examination = (struct examination){0};
    struct findings *findings = &examination->findings;
    host_init(&examination->host);
    machine_check(&examination->host, findings);
    check_selection(examination, knowledge);
    for (size_t i = 0; i < findings->count; i++) {
        finding_advise(&findings->items[i], knowledge);
        strlist_remove(&findings->items[i].fix, "cudaenv doctor");
    }
    struct error ignored;
    if (detect(&examination->project, knowledge, NULL, PURPOSE_RUN, &ignored))
        check_project(examination, knowledge);
    findings_sort(findings, knowledge);
}

void examination_release(struct examination *examination)
{
    host_release(&examination->host);
    selection_release(&examination->selection);
    detection_release(&examination->project);
    findings_release(&examination->findings);
}
