/* Plays libcudart 12.4. */
#include "tests/gpu/stand_in.h"

ABI_RUNTIME(STAND_IN_DECLARE)

enum { INSUFFICIENT_DRIVER = 35, NO_DEVICE = 100 };

const char *cudaGetErrorName(int status)
{
	switch (status) {
	case 0:
		return "cudaSuccess";
	case NO_DEVICE:
		return "cudaErrorNoDevice";
	case SYSTEM_DRIVER_MISMATCH:
		return "cudaErrorSystemDriverMismatch";
	case COMPAT_NOT_SUPPORTED:
		return "cudaErrorCompatNotSupportedOnDevice";
	default:
		return "cudaErrorInsufficientDriver";
	}
}

int cudaGetDeviceCount(int *count)
{
	enter(__func__);
	if (scene("old-driver"))
		return INSUFFICIENT_DRIVER;
	if (compat_status())
		return compat_status();
	*count = visible_count();
	return *count ? 0 : NO_DEVICE;
}

int cudaDriverGetVersion(int *version)
{
	*version = driver_version();
	return 0;
}

int cudaRuntimeGetVersion(int *version)
{
	*version = 12040;
	return 0;
}

int cudaDeviceGetAttribute(int *value, int attribute, int ordinal)
{
	return capability_attribute(value, attribute, ordinal);
}

int cudaDeviceGetPCIBusId(char *text, int size, int ordinal)
{
	return bus_id(text, size, ordinal);
}
