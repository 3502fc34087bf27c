#include "archive/differences.h"

#include "base/regex.h"
#include "base/text.h"
#include "base/vec.h"

static const char not_recorded[] = "not recorded";

void differences_add(struct differences *out, const char *section, const char *name,
                     const char *then, const char *now)
{
	struct arena *arena = &out->arena;
	struct difference difference = {section, arena_strdup(arena, name),
	                                arena_strdup(arena, then), arena_strdup(arena, now),
	                                .order = (int)out->len};

	vec_push(out, difference);
}

static void compare(struct differences *out, const char *section, const char *name,
                    const char *then, const char *now)
{
	then = then ? then : not_recorded;
	now = now ? now : not_recorded;
	if (strcmp(then, now) != 0)
		differences_add(out, section, name, then, now);
}

static const char *cuda_version(struct arena *arena, int64_t version)
{
	if (version == UNKNOWN)
		return NULL;
	return version ? arena_strdup(arena, label_cuda_version(version).text) : "none";
}

static const char *size_text(struct arena *arena, int64_t bytes)
{
	struct buf text = {0};

	if (bytes == UNKNOWN)
		return NULL;
	text_add_size(&text, (double)bytes);
	const char *kept = arena_strdup(arena, buf_str(&text));
	buf_release(&text);
	return kept;
}

/* "8 x NVIDIA A100 (8.0)" */
static const char *cards(struct arena *arena, const struct snapshot *snapshot)
{
	const struct snapshot_device *devices = snapshot->devices.items;
	const char *text = NULL;

	if (!snapshot->devices.len)
		return snapshot->devices.read ? "none" : NULL;
	for (size_t i = 0, run = 1; i < snapshot->devices.len; i++, run++) {
		const char *name = devices[i].name ? devices[i].name : "GPU";

		if (i + 1 < snapshot->devices.len && span_is(span_of(devices[i + 1].name), name))
			continue;
		text = arena_printf(arena, "%.500s%s%zu x %s (%s)", text ? text : "",
		                    text ? ", " : "", run, name,
		                    label_capability(devices[i].capability).text);
		run = 0;
	}
	return text;
}

static bool differs_between_any_jobs(const char *name)
{
	static struct fixed_regex per_job = {
		.pattern = "(?:^|_)(?:JOB_?ID|STEP_?ID|TASK_ID|RUN_ID|PROCID|LOCALID|NODEID|RANK|"
			   "PID|PORT|"
			   "NODELIST|NODENAME|RESTART_COUNT)$|^MASTER_ADDR$"};

	return fixed_match(&per_job, span_of(name)) != NULL;
}

static void compare_pairs(struct differences *out, const char *section, const char *absent,
                          const struct snapshot_pairs *then, const struct snapshot_pairs *now)
{
	if (!then->read || !now->read) {
		compare(out, section, "all", then->read ? "recorded" : NULL,
		        now->read ? "recorded" : NULL);
		return;
	}
	vec_each (pair, then) {
		const char *value = snapshot_lookup(now, pair->name);

		if (!differs_between_any_jobs(pair->name))
			compare(out, section, pair->name, pair->value, value ? value : absent);
	}
	vec_each (pair, now)
		if (!snapshot_lookup(then, pair->name) && !differs_between_any_jobs(pair->name))
			compare(out, section, pair->name, absent, pair->value);
}

void differences_find(struct differences *out, const struct snapshot *then,
                      const struct snapshot *now)
{
	struct arena *arena = &out->arena;

	compare(out, SECTION_MACHINE, "host", then->host, now->host);
	compare(out, SECTION_MACHINE, "GPUs", cards(arena, then), cards(arena, now));
	compare(out, SECTION_MACHINE, "kernel", then->kernel, now->kernel);
	compare(out, SECTION_MACHINE, "memory", size_text(arena, then->memory.host_total),
	        size_text(arena, now->memory.host_total));
	compare(out, SECTION_MACHINE, "memory limit", size_text(arena, then->memory.cgroup_limit),
	        size_text(arena, now->memory.cgroup_limit));
	compare(out, SECTION_DRIVER, "release", then->cuda.driver_release,
	        now->cuda.driver_release);
	compare(out, SECTION_DRIVER, "newest CUDA", cuda_version(arena, then->cuda.driver_version),
	        cuda_version(arena, now->cuda.driver_version));
	compare(out, SECTION_DRIVER, "CUDA runtime",
	        cuda_version(arena, then->cuda.runtime_version),
	        cuda_version(arena, now->cuda.runtime_version));
	compare(out, SECTION_DRIVER, "CUDA status", then->cuda.status, now->cuda.status);
	compare_pairs(out, SECTION_PACKAGES, "not installed", &then->packages, &now->packages);
	compare_pairs(out, SECTION_VARIABLES, "not set", &then->environment, &now->environment);
}

void differences_release(struct differences *differences)
{
	arena_release(&differences->arena);
	vec_release(differences);
}
