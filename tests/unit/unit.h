#ifndef CUDAENV_TESTS_UNIT_H
#define CUDAENV_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* cmocka's macro would hide cudaenv's function of that name. */
#undef fail

/* Compares, and frees `actual`. Either may be NULL. */
void assert_text(char *actual, const char *expected);

/* Each runs one group of tests, and returns how many failed. */
int run_catalog_tests(void);
int run_core_tests(void);
int run_property_tests(void);
int run_settings_tests(void);

#endif
