#include "timeline/hosts.h"

#include <string.h>
#include <strings.h>

static bool is_address(const char *host)
{
	return !host[strspn(host, "0123456789.")] || strchr(host, ':');
}

static size_t length_without_domain(const char *host)
{
	return is_address(host) ? strlen(host) : strcspn(host, ".");
}

bool same_host(const char *a, const char *b)
{
	if (!a || !b || !*a)
		return false;
	size_t len = length_without_domain(a);
	return len == length_without_domain(b) && strncasecmp(a, b, len) == 0;
}

bool host_is_name(const char *host)
{
	return host && !is_address(host) && !same_host(host, "localhost");
}

enum fit hosts_fit(const char *a, const char *b)
{
	if (same_host(a, b))
		return FIT_YES;
	return host_is_name(a) && host_is_name(b) ? FIT_NO : FIT_UNKNOWN;
}
