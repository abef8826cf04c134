#include <stdlib.h>

#include "unit.h"

void assert_text(char *actual, const char *expected)
{
    assert_string_equal(actual ? actual : "(null)", expected ? expected : "(null)");
    free(actual);
}

int main(void)
{
    return run_core_tests() + run_settings_tests() + run_catalog_tests() + run_property_tests() !=
           0;
}
