AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(builddir) $(LIBRARY_CFLAGS)
AM_CFLAGS = -std=c11 -pthread $(CHECK_CFLAGS)
ARFLAGS = cr
LDADD = libfeatures.a libcore.a $(LIBRARY_LIBS)

bin_PROGRAMS = cudaenv cudaenv-shim
EXTRA_PROGRAMS = generate-catalog
noinst_LIBRARIES = libcore.a libfeatures.a libcli.a

if SELF_CONTAINED
cudaenv_SOURCES = src/cli/main.c
cudaenv_LDADD = libcli.a $(LDADD) $(RESOURCES)
cudaenv_DEPENDENCIES = $(noinst_LIBRARIES) $(RESOURCES)
else
bin_PROGRAMS += cudaenv-full
cudaenv_full_SOURCES = src/cli/main.c
cudaenv_full_LDADD = libcli.a $(LDADD)
cudaenv_SOURCES = src/cli/front.c
cudaenv_LDADD = libcli.a libfeatures.a libcore.a
cudaenv_LDFLAGS = $(SHIM_LDFLAGS)
endif

cudaenv_shim_SOURCES = shims/shim.c shims/hook.c shims/hook.h
cudaenv_shim_LDADD = libcore.a $(RESOURCES)
cudaenv_shim_DEPENDENCIES = libcore.a $(RESOURCES)
cudaenv_shim_LDFLAGS = $(SHIM_LDFLAGS)

# libc only, because the shim links it.
libcore_a_SOURCES = \
	src/core/environment.c src/core/environment.h \
	src/core/error.c src/core/error.h \
	src/core/fields.c src/core/fields.h \
	src/core/files.c src/core/files.h \
	src/core/folder_link.c src/core/folder_link.h \
	src/core/host_compiler.c src/core/host_compiler.h \
	src/core/installed.c src/core/installed.h \
	src/core/launch.c src/core/launch.h \
	src/core/memory.c src/core/memory.h \
	src/core/meter.h \
	src/core/path.c src/core/path.h \
	src/core/programs.c src/core/programs.h \
	src/core/root.c src/core/root.h \
	src/core/search_path.c src/core/search_path.h \
	src/core/selection.c src/core/selection.h \
	src/core/settings.c src/core/settings.h \
	src/core/shell.c src/core/shell.h \
	src/core/spec.c src/core/spec.h \
	src/core/strbuf.c src/core/strbuf.h \
	src/core/strlist.c src/core/strlist.h \
	src/core/text.c src/core/text.h \
	src/core/toolkit.c src/core/toolkit.h \
	src/core/unicode.c src/core/unicode.h \
	src/core/variables.c src/core/variables.h \
	src/core/version.c src/core/version.h \
	src/core/version_file.c src/core/version_file.h \
	src/core/wheels.c src/core/wheels.h \
	src/platform/common.c \
	src/platform/platform.h

libfeatures_a_SOURCES = \
	src/catalog/catalog.c src/catalog/catalog.h \
	src/catalog/choose.c src/catalog/choose.h \
	src/catalog/conda_index.c src/catalog/conda_index.h \
	src/catalog/conda_plan.c src/catalog/conda_plan.h \
	src/catalog/document.c src/catalog/document.h \
	src/catalog/download.c src/catalog/download.h \
	src/catalog/embedded.c src/catalog/embedded.h \
	src/catalog/nvidia_plan.c src/catalog/nvidia_plan.h \
	src/catalog/plan.c src/catalog/plan.h \
	src/catalog/profile.c src/catalog/profile.h \
	src/catalog/redist.c src/catalog/redist.h \
	src/diagnose/binaries.c src/diagnose/binaries.h \
	src/diagnose/bug_report.c src/diagnose/bug_report.h \
	src/diagnose/declared.c src/diagnose/declared.h \
	src/diagnose/detect.c src/diagnose/detect.h \
	src/diagnose/dlls.c src/diagnose/dlls.h \
	src/diagnose/doctor.c src/diagnose/doctor.h \
	src/diagnose/explain.c src/diagnose/explain.h \
	src/diagnose/finding.c src/diagnose/finding.h \
	src/diagnose/host.c src/diagnose/host.h \
	src/diagnose/knowledge.c src/diagnose/knowledge.h \
	src/diagnose/log_scan.c src/diagnose/log_scan.h \
	src/diagnose/log_text.c src/diagnose/log_text.h \
	src/diagnose/machine.c src/diagnose/machine.h \
	src/diagnose/needs.c src/diagnose/needs.h \
	src/diagnose/python_env.c src/diagnose/python_env.h \
	src/diagnose/recommend.c src/diagnose/recommend.h \
	src/diagnose/remedy.c src/diagnose/remedy.h \
	src/diagnose/requirement.c src/diagnose/requirement.h \
	src/diagnose/shadowing.c src/diagnose/shadowing.h \
	src/diagnose/survey.c src/diagnose/survey.h \
	src/export/cmd.c src/export/cmd.h \
	src/export/export.c src/export/export.h \
	src/export/formats.h \
	src/export/github.c \
	src/export/modulefile.c \
	src/export/python.c \
	src/export/scripts.c src/export/scripts.h \
	src/export/startup.c src/export/startup.h \
	src/export/user_path.c src/export/user_path.h \
	src/fetch/conda.c src/fetch/conda.h \
	src/fetch/digest.c src/fetch/digest.h \
	src/fetch/http.c src/fetch/http.h \
	src/fetch/obtain.c src/fetch/obtain.h \
	src/fetch/source.c src/fetch/source.h \
	src/inspect/drivers.c src/inspect/drivers.h \
	src/inspect/elf_file.h \
	src/inspect/pe_file.c src/inspect/pe_file.h \
	src/inspect/toolkit_version.c src/inspect/toolkit_version.h \
	src/install/adopt.c src/install/adopt.h \
	src/install/config.c src/install/config.h \
	src/install/coverage.c src/install/coverage.h \
	src/install/install.c src/install/install.h \
	src/install/installer.c src/install/installer.h \
	src/install/jobs.c src/install/jobs.h \
	src/install/mirror.c src/install/mirror.h \
	src/install/stock.c src/install/stock.h \
	src/install/supplied.c src/install/supplied.h \
	src/install/update.c src/install/update.h \
	src/store/assemble.c src/store/assemble.h \
	src/store/audit.c src/store/audit.h \
	src/store/claim.c src/store/claim.h \
	src/store/edits.c src/store/edits.h \
	src/store/gc.c src/store/gc.h \
	src/store/lock.c src/store/lock.h \
	src/store/prefix.c src/store/prefix.h \
	src/store/promises.c src/store/promises.h \
	src/store/receipt.c src/store/receipt.h \
	src/store/shims.c src/store/shims.h \
	src/store/store.c src/store/store.h \
	src/unpack/extract.c src/unpack/extract.h \
	src/unpack/layout.c src/unpack/layout.h \
	src/unpack/pkgconfig.c src/unpack/pkgconfig.h \
	src/unpack/reader.c src/unpack/reader.h \
	src/unpack/record.c src/unpack/record.h \
	src/unpack/runfile.c src/unpack/runfile.h \
	src/unpack/seven_zip.c src/unpack/seven_zip.h \
	src/unpack/windows_name.c src/unpack/windows_name.h \
	src/unpack/xz.c src/unpack/xz.h \
	src/verify/compile.c src/verify/compile.h \
	src/verify/cuda_api.c src/verify/cuda_api.h \
	src/verify/probe.c src/verify/probe.h \
	src/verify/probe_driver.c \
	src/verify/probe_kernel.c \
	src/verify/probe_maths.c \
	src/verify/verify.c src/verify/verify.h

nodist_libfeatures_a_SOURCES = generated/embedded.c

libcli_a_SOURCES = \
	src/cli/command.h \
	src/cli/commands.h \
	src/cli/commands/check.c \
	src/cli/commands/completions.c \
	src/cli/commands/detect.c \
	src/cli/commands/doctor.c \
	src/cli/commands/env.c \
	src/cli/commands/exec.c \
	src/cli/commands/explain.c \
	src/cli/commands/fetch.c \
	src/cli/commands/gc.c \
	src/cli/commands/global.c \
	src/cli/commands/help.c \
	src/cli/commands/init.c \
	src/cli/commands/install.c \
	src/cli/commands/latest.c \
	src/cli/commands/link.c \
	src/cli/commands/local.c \
	src/cli/commands/path.c \
	src/cli/commands/prefix.c \
	src/cli/commands/root.c \
	src/cli/commands/shell.c \
	src/cli/commands/shims.c \
	src/cli/commands/uninstall.c \
	src/cli/commands/update.c \
	src/cli/commands/use.c \
	src/cli/commands/verify.c \
	src/cli/commands/version.c \
	src/cli/commands/versions.c \
	src/cli/commands/whence.c \
	src/cli/commands/which.c \
	src/cli/dry_run.c src/cli/dry_run.h \
	src/cli/findings.c src/cli/findings.h \
	src/cli/help.c src/cli/help.h \
	src/cli/install_args.c src/cli/install_args.h \
	src/cli/invocation.c \
	src/cli/manual.c src/cli/manual.h \
	src/cli/output.c src/cli/output.h \
	src/cli/output_json.c \
	src/cli/pin.c src/cli/pin.h \
	src/cli/progress.c src/cli/progress.h \
	src/cli/report.c src/cli/report.h \
	src/cli/table.c \
	src/cli/use.c src/cli/use.h

POSIX_FILES = \
	src/platform/posix/child.c \
	src/platform/posix/files.c \
	src/platform/posix/library.c \
	src/platform/posix/process.c \
	src/platform/posix/registry.c \
	src/platform/posix/system.c

WINDOWS_FILES = \
	src/platform/windows/child.c \
	src/platform/windows/files.c \
	src/platform/windows/library.c \
	src/platform/windows/match.c \
	src/platform/windows/paths.c \
	src/platform/windows/process.c \
	src/platform/windows/registry.c \
	src/platform/windows/start.c \
	src/platform/windows/system.c \
	src/platform/windows/win32.c src/platform/windows/win32.h

RESOURCE_FILES = src/platform/windows/resources.rc src/platform/windows/application.manifest

if WINDOWS
libcore_a_SOURCES += $(WINDOWS_FILES)
libfeatures_a_SOURCES += src/fetch/digest_bcrypt.c src/inspect/elf_absent.c
RESOURCES = resources.$(OBJEXT)
$(RESOURCES): $(RESOURCE_FILES)
	$(AM_V_GEN)$(WINDRES) -I$(srcdir)/src/platform/windows -O coff -o $@ $<
else
libcore_a_SOURCES += $(POSIX_FILES)
libfeatures_a_SOURCES += src/fetch/digest_openssl.c src/inspect/elf_file.c
endif

generate_catalog_SOURCES = tools/generate-catalog.c

EMBEDDED = \
	manifests/architectures.yaml \
	manifests/causes.yaml \
	manifests/compilers.yaml \
	manifests/components.yaml \
	manifests/default-cudnn.yaml \
	manifests/drivers.yaml \
	manifests/errors.yaml \
	manifests/frameworks.yaml \
	manifests/layouts/linux.yaml \
	manifests/layouts/windows.yaml \
	manifests/libraries.yaml \
	manifests/products.yaml \
	manifests/programs.yaml \
	manifests/releases/cuda-installers.yaml \
	manifests/releases/cuda.yaml \
	manifests/releases/cudnn-archives.yaml \
	manifests/releases/cudnn.yaml \
	manifests/releases/cutensor.yaml \
	manifests/releases/nccl.yaml \
	manifests/releases/tensorrt.yaml \
	share/completions/cudaenv.bash \
	share/completions/cudaenv.fish \
	share/completions/cudaenv.ps1 \
	share/completions/cudaenv.zsh \
	shims/activate.py \
	shims/cudaenv-hook.cmd \
	shims/cudaenv.cmd \
	shims/hook.bash \
	shims/hook.fish \
	shims/hook.ps1 \
	shims/hook.sh \
	shims/hook.zsh \
	shims/nvcc-wrapper \
	src/verify/kernel.cu \
	src/verify/kernel.ptx

BUILT_SOURCES = generated/default-cudnn.inc
CLEANFILES = $(BUILT_SOURCES) generated/embedded.c $(EXTRA_PROGRAMS) $(RESOURCES) cudaenv.1
src/core/spec.$(OBJEXT): generated/default-cudnn.inc

generated/embedded.c: $(EMBEDDED) build-aux/embed Makefile
	$(AM_V_GEN)$(MKDIR_P) generated && \
	    $(SHELL) $(srcdir)/build-aux/embed $(srcdir) $(EMBEDDED) >$@.tmp && mv $@.tmp $@

generated/default-cudnn.inc: manifests/default-cudnn.yaml
	$(AM_V_GEN)$(MKDIR_P) generated && \
	    sed -n 's/^- {since: \(".*"\), cudnn: \(".*"\)}$$/{\1, \2},/p' \
	        $(srcdir)/manifests/default-cudnn.yaml >$@.tmp && mv $@.tmp $@

# make catalog REDIST=FOLDER, where FOLDER/PRODUCT holds that product's redistrib_*.json files.
.PHONY: catalog
catalog: generate-catalog$(EXEEXT)
	@test -d "$(REDIST)" || { echo "Usage: make catalog REDIST=FOLDER" >&2; exit 1; }
	@for product in cuda cudnn cutensor tensorrt; do \
	    test -d "$(REDIST)/$$product" || continue; \
	    echo "  GEN      manifests/releases/$$product.yaml"; \
	    ./generate-catalog$(EXEEXT) $$product "$(REDIST)/$$product" >catalog.tmp && \
	        mv catalog.tmp $(srcdir)/manifests/releases/$$product.yaml || exit 1; \
	done

if CAN_RUN
man1_MANS = cudaenv.1
cudaenv.1: $(bin_PROGRAMS)
	$(AM_V_GEN)./cudaenv$(EXEEXT) help --man >$@.tmp && mv $@.tmp $@
endif

install-data-local:
	$(MKDIR_P) "$(DESTDIR)$(datadir)/bash-completion/completions" \
	    "$(DESTDIR)$(datadir)/zsh/site-functions" "$(DESTDIR)$(datadir)/fish/vendor_completions.d"
	$(INSTALL_DATA) $(srcdir)/share/completions/cudaenv.bash "$(DESTDIR)$(BASH_COMPLETION)"
	$(INSTALL_DATA) $(srcdir)/share/completions/cudaenv.zsh "$(DESTDIR)$(ZSH_COMPLETION)"
	$(INSTALL_DATA) $(srcdir)/share/completions/cudaenv.fish "$(DESTDIR)$(FISH_COMPLETION)"

uninstall-local:
	rm -f "$(DESTDIR)$(BASH_COMPLETION)" "$(DESTDIR)$(ZSH_COMPLETION)" "$(DESTDIR)$(FISH_COMPLETION)"

BASH_COMPLETION = $(datadir)/bash-completion/completions/cudaenv
ZSH_COMPLETION = $(datadir)/zsh/site-functions/_cudaenv
FISH_COMPLETION = $(datadir)/fish/vendor_completions.d/cudaenv.fish

EXTRA_DIST = $(EMBEDDED) $(RESOURCE_FILES) .clang-format .clang-tidy LICENSE README.md bench \
	build-aux/embed docs packaging scripts tests/.shellcheckrc tests/cli tests/faults tests/fixtures \
	tests/fuzz tests/package tests/real tests/root tests/support tests/windows

if HAVE_CMOCKA
check_PROGRAMS = tests/unit/unit
tests_unit_unit_SOURCES = \
	tests/unit/catalog.c \
	tests/unit/core.c \
	tests/unit/main.c \
	tests/unit/properties.c \
	tests/unit/settings.c \
	tests/unit/unit.h
tests_unit_unit_CPPFLAGS = $(AM_CPPFLAGS) $(CMOCKA_CFLAGS)
tests_unit_unit_LDADD = $(LDADD) $(CMOCKA_LIBS)
TESTS = $(check_PROGRAMS)
endif
