/* The time stamps of loggers, as struct writer keeps them. */
#ifndef LOG_STAMP_H
#define LOG_STAMP_H

#include "base/span.h"

/* Reads ISO, glog, syslog, ctime and month-first stamps; 0 when text is none of them. */
int64_t stamp_parse(struct span text);
/* later - earlier in milliseconds, leaving the years out when one of them has none. */
int64_t stamp_distance(int64_t earlier, int64_t later);
bool stamp_has_year(int64_t stamp);
/* The same day and time, comparable with stamps that have no year. */
int64_t stamp_without_year(int64_t stamp);
/* Gives a stamp without a year the one that puts it nearest to reference; 0 when either is 0. */
int64_t stamp_with_year(int64_t stamp, int64_t reference);

#endif
