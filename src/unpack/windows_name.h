/* Names that Windows would take for something other than a file in the given folder. */
#ifndef CUDAENV_UNPACK_WINDOWS_NAME_H
#define CUDAENV_UNPACK_WINDOWS_NAME_H

/* What is wrong with a relative path whose steps "/" separates, or NULL. */
const char *windows_name_problem(const char *path);

#endif
