#include "machine/setup_snapshot.h"

#include "base/buf.h"
#include "kb/builds.h"
#include "machine/fields.h"

static const double GIB = 1 << 30;

void setup_add_snapshot(struct setup *setup, const struct snapshot *snapshot)
{
	struct origin origin = {.file = snapshot->name};
	const struct snapshot_cuda *cuda = &snapshot->cuda;

	vec_each (device, &snapshot->devices) {
		if (device->ordinal == UNKNOWN && cuda->device_count > 0)
			continue;
		setup_add(setup, "gpu", span_of(device->name), origin);
		setup_add_number(setup, "gpu_memory", (double)device->memory_total / GIB, origin);
		if (device->capability > 0)
			setup_add(setup, "gpu_capability",
			          span_of(label_capability(device->capability).text), origin);
	}
	setup_add_number(setup, "gpu_count", (double)cuda->device_count, origin);
	setup_add(setup, "driver", span_of(cuda->driver_release), origin);
	if (cuda->driver_version > 0)
		setup_add(setup, "driver_cuda",
		          span_of(label_cuda_version(cuda->driver_version).text), origin);
	setup_add(setup, "cpu", span_of(snapshot->architecture), origin);
	vec_each (package, &snapshot->packages)
		if (strcmp(package->name, "torch.version.cuda") == 0)
			setup_add(setup, "cuda", span_of(package->value), origin);
		else
			setup_add_named(setup, "*_version", span_of(package->name),
			                span_of(package->value), origin);
	vec_each (variable, &snapshot->environment)
		setup_add_named(setup, "env_*", span_of(variable->name), span_of(variable->value),
		                origin);
}

static const char *capability_of(struct kb *kb, const char *gpu)
{
	struct kb_table models = kb_table(kb, "gpus");

	vec_each (model, &models)
		if (kb_pattern_match(&model->pattern, span_of(gpu)))
			return kb_cell(model, "capability");
	return NULL;
}

void setup_deduce(struct setup *setup, struct kb *kb)
{
	static struct fixed_regex tagged = {.pattern = "\\+cu(\\d{1,2})(\\d)\\b"};
	const struct setup_fact *fact;
	const struct regex *tag;

	if (setup->gpus.len) {
		const struct setup_gpu *first = setup->gpus.items;

		setup_add_number(setup, "gpu_count", (double)setup->gpus.len, first->origin);
		setup_add_number(setup, "gpu_memory", (double)first->total / GIB, first->origin);
	}
	if ((fact = setup_find(setup, "gpu", 0)))
		setup_add(setup, "gpu_capability", span_of(capability_of(kb, fact->value)),
		          fact->origin);
	if ((fact = setup_find(setup, "torch_version", 0)) &&
	    (tag = fixed_match(&tagged, span_of(fact->value))))
		setup_add(setup, "cuda",
		          span_of(arena_printf(&setup->arena, "%d.%c",
		                               (int)span_number(regex_group(tag, 1), 0),
		                               *regex_group(tag, 2).at)),
		          fact->origin);
	if ((fact = setup_find(setup, "driver", 0)) && builds_cuda_of_driver(kb, fact->value))
		setup_add(setup, "driver_cuda",
		          span_of(label_cuda_version(builds_cuda_of_driver(kb, fact->value)).text),
		          fact->origin);
}

/* The job's own number for a GPU of nvidia-smi, or UNKNOWN when it cannot see that one. */
static int64_t ordinal_of(const struct setup *setup, int64_t index)
{
	const char *visible = setup_value(setup, "env_cuda_visible_devices");
	struct span list = span_of(visible);

	for (int64_t ordinal = 0, listed; span_eat_number(&list, &listed); ordinal++) {
		if (listed == index)
			return ordinal;
		span_eat(&list, ",");
	}
	return visible ? UNKNOWN : index;
}

/* nvidia-smi does not say whose a process is. A server such as Ollama outlives its failure. */
static bool may_be_the_job(const struct setup *setup, const struct setup_holder *holder,
                           bool job_has_ended)
{
	const struct setup_fact *tool;

	for (size_t i = 0; (tool = setup_find(setup, "tool", i)); i++)
		if (strcasestr(holder->name, tool->value))
			return true;
	return !job_has_ended &&
	       (strcasestr(holder->name, "python") || !setup_value(setup, "python"));
}

static json_t *describe_gpu(const struct setup *setup, struct kb *kb, const struct setup_gpu *gpu,
                            bool job_has_ended)
{
	json_t *processes = json_array();
	int64_t ordinal = ordinal_of(setup, gpu->index);

	vec_each (holder, &setup->holders)
		if (holder->gpu == gpu->index)
			json_array_append_new(
				processes, json_pack("{sf ss sf so?}", "pid", (double)holder->pid,
			                             "name", holder->name, "memory_used",
			                             (double)holder->used, "in_job",
			                             may_be_the_job(setup, holder, job_has_ended)
			                                     ? NULL
			                                     : json_false()));
	return json_pack("{sf so? ss ss? sf sf so}", "index", (double)gpu->index, "ordinal",
	                 ordinal == UNKNOWN ? NULL : json_real((double)ordinal), "name", gpu->name,
	                 "compute_capability", capability_of(kb, gpu->name), "memory_total",
	                 (double)gpu->total, "memory_free", (double)MAX(gpu->total - gpu->used, 0),
	                 "processes", processes);
}

static json_t *describe_gpus(const struct setup *setup, struct kb *kb, bool job_has_ended)
{
	json_t *devices = json_array();
	const char *name = setup_value(setup, "gpu");
	const char *capability = setup_value(setup, "gpu_capability");

	vec_each (gpu, &setup->gpus)
		json_array_append_new(devices, describe_gpu(setup, kb, gpu, job_has_ended));
	if (!setup->gpus.len && (name || capability))
		json_array_append_new(devices, json_pack("{ss? ss?}", "name", name,
		                                         "compute_capability", capability));
	return devices;
}

struct snapshot *setup_as_snapshot(const struct setup *setup, struct kb *kb, bool job_has_ended)
{
	const char *torch = setup_value(setup, "torch_version");
	int driver = builds_cuda_version(span_of(setup_value(setup, "driver_cuda")));

	if (!torch && !driver && !setup_value(setup, "gpu") &&
	    !setup_value(setup, "gpu_capability"))
		return NULL;
	struct snapshot *snapshot = xcalloc(1, sizeof(*snapshot));
	json_t *root = json_pack(
		"{so ss* s{ss*} s{ss* ss* ss* ss*} s{ss*}}", "devices",
		describe_gpus(setup, kb, job_has_ended), "architecture", setup_value(setup, "cpu"),
		"cuda", "driver_release", setup_value(setup, "driver"), "packages", "torch", torch,
		"torchvision", setup_value(setup, "torchvision_version"), "torchaudio",
		setup_value(setup, "torchaudio_version"), "torch.version.cuda",
		torch ? setup_value(setup, "cuda") : NULL, "environment", "CUDA_VISIBLE_DEVICES",
		setup_value(setup, "env_cuda_visible_devices"));

	snapshot_read_fields(snapshot, root);
	json_decref(root);
	snapshot->cuda.driver_version = driver ? driver : UNKNOWN;
	/* With a reason, the checks take it that the job was still running. */
	snapshot->reason = "listing";
	return snapshot;
}
