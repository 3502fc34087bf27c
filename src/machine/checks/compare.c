/* The node that differs from the others. */
#include "machine/checks/exam.h"

enum { MOST_NAMED = 4 };

struct aspect {
	const char *name;
	const char *(*value)(const struct exam *exam, const char *name); /* NULL when unknown */
};

static const char *driver_of(const struct exam *exam, const char *name)
{
	const struct snapshot_cuda *cuda = &exam->snapshot->cuda;

	(void)name;
	if (cuda->driver_release || cuda->driver_version == UNKNOWN)
		return cuda->driver_release;
	if (!cuda->driver_version)
		return "missing";
	return arena_printf(exam->arena, "for CUDA %s",
	                    label_cuda_version(cuda->driver_version).text);
}

static const char *runtime_of(const struct exam *exam, const char *name)
{
	int64_t version = exam->snapshot->cuda.runtime_version;

	(void)name;
	return version > 0 ? arena_strdup(exam->arena, label_cuda_version(version).text) : NULL;
}

static const char *gpu_count_of(const struct exam *exam, const char *name)
{
	(void)name;
	return exam->snapshot->devices.read
	               ? arena_printf(exam->arena, "%zu", exam->snapshot->devices.len)
	               : NULL;
}

static const char *gpu_model_of(const struct exam *exam, const char *name)
{
	(void)name;
	vec_each (device, &exam->snapshot->devices)
		if (device->name)
			return device->name;
	return NULL;
}

static const char *package_of(const struct exam *exam, const char *name)
{
	return snapshot_lookup(&exam->snapshot->packages, name);
}

/* Its package is named after the major version of CUDA, and pip leaves the other one behind. */
static const char *nccl_of(const struct exam *exam, const char *name)
{
	const char *version = package_of(exam, arena_printf(exam->arena, "nvidia-nccl-cu%" PRId64,
	                                                    exam_torch_cuda(exam) / 1000));

	(void)name;
	vec_each (package, &exam->snapshot->packages)
		if (!version && (span_starts(span_of(package->name), "nvidia-nccl") ||
		                 text_is(package->name, "nccl")))
			version = package->value;
	return version;
}

static const char *variable_of(const struct exam *exam, const char *name)
{
	const char *value = snapshot_lookup(&exam->snapshot->environment, name);

	return value || !exam->snapshot->environment.read ? value : "unset";
}

static const struct aspect ASPECTS[] = {
	{"the driver", driver_of},
	{"the CUDA runtime", runtime_of},
	{"the number of GPUs", gpu_count_of},
	{"the GPU model", gpu_model_of},
	{"torch", package_of},
	{"NCCL", nccl_of},
	{"NCCL_SOCKET_IFNAME", variable_of},
	{"NCCL_IB_HCA", variable_of},
};

static size_t count_of(const char *const *values, size_t count, const char *value)
{
	size_t found = 0;

	for (size_t i = 0; value && i < count; i++)
		found += text_is(values[i], value);
	return found;
}

static void compare(const struct exam *const *nodes, size_t count, const struct aspect *aspect)
{
	const char **values = arena_alloc(nodes[0]->arena, count, sizeof(*values));
	size_t usual = 0;
	size_t most = 0;
	size_t named = 0;

	for (size_t i = 0; i < count; i++)
		values[i] = aspect->value(nodes[i], aspect->name);
	for (size_t i = 0; i < count && 2 * most <= count; i++)
		if (count_of(values, count, values[i]) > most)
			most = count_of(values, count, values[usual = i]);
	for (size_t i = 0; most && i < count && named < MOST_NAMED; i++) {
		if (!values[i] || text_is(values[i], values[usual]))
			continue;
		struct exam odd = *nodes[i];
		const char *host = nodes[usual]->snapshot->host;

		/* A difference counts whichever of the nodes it was that failed. */
		odd.host = FIT_UNKNOWN;
		exam_add(&odd, LASTING,
		         (struct finding){
				 .id = "node-differs",
				 .severity = FINDING_CAUTION,
				 .relevant = exam_is(
					 &odd, "collective-hang network driver hardware "
					       "arch-mismatch library-mismatch device-selection")},
		         "%s is %s here, and %s on %s.", aspect->name, values[i], values[usual],
		         most == 1 && host ? host
		                           : arena_printf(odd.arena, "%zu other nodes", most));
		named++;
	}
}

void examine_differences(const struct exam *exams, size_t count)
{
	VEC(const struct exam *) nodes = {0};

	for (size_t i = 0; i < count; i++) {
		bool seen = false;

		vec_each (node, &nodes)
			seen |= same_host((*node)->snapshot->host, exams[i].snapshot->host);
		if (!seen)
			vec_push(&nodes, &exams[i]);
	}
	for (size_t i = 0; nodes.len > 1 && i < ARRAY_SIZE(ASPECTS); i++)
		compare(nodes.items, nodes.len, &ASPECTS[i]);
	vec_release(&nodes);
}
