/* `doctor --report`: every relevant version as Markdown, to paste into a bug report. */
#ifndef CUDAENV_DIAGNOSE_BUG_REPORT_H
#define CUDAENV_DIAGNOSE_BUG_REPORT_H

#include "diagnose/doctor.h"

/* The user's name and home folder are masked. */
char *bug_report(const struct examination *examination, const struct knowledge *knowledge);

#endif
