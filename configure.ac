AC_PREREQ([2.69])
AC_INIT([cudaenv], [0.1.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB

m4_ifndef([PKG_PROG_PKG_CONFIG],
    [m4_fatal([pkg-config is missing; install the package pkg-config and run autoreconf again])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing; install the package pkg-config])])

# NEED_LIBRARY(VARIABLE, MODULE, DEBIAN_PACKAGE, FEDORA_PACKAGE)
missing_libraries=
AC_DEFUN([NEED_LIBRARY], [PKG_CHECK_MODULES([$1], [$2],
    [LIBRARY_CFLAGS="$LIBRARY_CFLAGS $$1_CFLAGS" LIBRARY_LIBS="$LIBRARY_LIBS $$1_LIBS"],
    [missing_libraries="$missing_libraries
  $2: install $3 (Debian, Ubuntu) or $4 (Fedora, RHEL)"])])
NEED_LIBRARY([CURL], [libcurl >= 7.66], [libcurl4-openssl-dev], [libcurl-devel])
NEED_LIBRARY([ARCHIVE], [libarchive >= 3.3.3], [libarchive-dev], [libarchive-devel])
NEED_LIBRARY([CRYPTO], [libcrypto >= 1.1], [libssl-dev], [openssl-devel])
NEED_LIBRARY([YAML], [yaml-0.1], [libyaml-dev], [libyaml-devel])
NEED_LIBRARY([JANSSON], [jansson >= 2.11], [libjansson-dev], [jansson-devel])
NEED_LIBRARY([ELF], [libelf], [libelf-dev], [elfutils-libelf-devel])
AS_IF([test -n "$missing_libraries"], [AC_MSG_ERROR([missing libraries:$missing_libraries])])
AC_SUBST([LIBRARY_CFLAGS])
AC_SUBST([LIBRARY_LIBS])
AC_SEARCH_LIBS([dlopen], [dl])

PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes], [have_cmocka=no])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$have_cmocka" = yes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])])
CHECK_CFLAGS="-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes"
AS_IF([test "$enable_werror" = yes], [CHECK_CFLAGS="$CHECK_CFLAGS -Werror"])
AS_IF([test "$enable_sanitizers" = yes],
    [CHECK_CFLAGS="$CHECK_CFLAGS -fsanitize=address,undefined -fno-sanitize-recover=all"])
AC_SUBST([CHECK_CFLAGS])

# The shim runs before every compiler call and prompt, and starts fastest without a loader.
AC_MSG_CHECKING([whether the shim can be static])
saved_LDFLAGS=$LDFLAGS
LDFLAGS="$LDFLAGS $CHECK_CFLAGS -Wno-error -static"
AC_LINK_IFELSE([AC_LANG_PROGRAM([], [])], [SHIM_LDFLAGS=-static; AC_MSG_RESULT([yes])],
    [AC_MSG_RESULT([no])])
LDFLAGS=$saved_LDFLAGS
AC_SUBST([SHIM_LDFLAGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
