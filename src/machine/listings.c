#include "machine/listings.h"

#include <jansson.h>

#include "base/buf.h"

enum { MIB = 1 << 20, MOST_ROWS = 256 };

static int64_t number_in(const struct regex *match, unsigned group)
{
	return span_number(regex_group(match, group), 0);
}

static bool read_gpu_row(struct setup *setup, struct span line, struct origin origin)
{
	static struct fixed_regex naming = {
		.pattern = "\\| +(\\d{1,3}) +(\\S[^|]*?) +(?:On|Off|WDDM|TCC|MCDM|N/A) +\\|"};
	static struct fixed_regex usage = {.pattern = "\\| *(\\d{1,7})MiB */ *(\\d{1,7})MiB *\\|"};
	static struct fixed_regex process = {
		.pattern = "\\| +(\\d{1,3}) +(?:\\S+ +\\S+ +)?(\\d{1,10}) +[CGM+]+ +(\\S[^|]*?) +"
			   "(\\d{1,7})MiB *\\|"};
	const struct regex *match;

	if (setup->gpus.len + setup->holders.len >= MOST_ROWS)
		return false;
	if ((match = fixed_match(&process, line))) {
		vec_push(&setup->holders,
		         (struct setup_holder){number_in(match, 1), number_in(match, 2),
		                               setup_keep(setup, regex_group(match, 3)),
		                               number_in(match, 4) * MIB});
	} else if ((match = fixed_match(&naming, line))) {
		vec_push(&setup->gpus,
		         (struct setup_gpu){.index = number_in(match, 1),
		                            .name = setup_keep(setup, regex_group(match, 2)),
		                            .origin = origin});
		setup_add(setup, "gpu", regex_group(match, 2), origin);
	} else if ((match = fixed_match(&usage, line)) && setup->gpus.len &&
	           !vec_last(&setup->gpus).total) {
		vec_last(&setup->gpus).used = number_in(match, 1) * MIB;
		vec_last(&setup->gpus).total = number_in(match, 2) * MIB;
	}
	return match != NULL;
}

static bool add_package(struct setup *setup, struct fixed_regex *row, struct span line,
                        struct origin origin)
{
	const struct regex *match = fixed_match(row, line);

	if (match)
		setup_add_named(setup, "*_version", regex_group(match, 1), regex_group(match, 2),
		                origin);
	return match != NULL;
}

static bool opens_packages(struct span line)
{
	static struct fixed_regex heading = {.pattern =
	                                             "(?:^|\\s)(?:Package +Version(?: +[A-Z][a-z "
	                                             "]+)*|# Name +Version +Build.*)\\s*$"};

	return span_has(line, " Version") && fixed_match(&heading, line);
}

static struct fixed_regex pinned = {
	.pattern = "^(?:\\[(?:pip3?|uv)\\] )?([A-Za-z][\\w.-]*)==(\\d[\\w.+!]*)\\s*$"};

bool listing_read_line(enum listing *open, struct setup *setup, struct span line,
                       struct origin origin)
{
	static struct fixed_regex columns = {.pattern =
	                                             "^(?:.*?[]:|Z] +){0,1}?([A-Za-z_][\\w.-]*) "
	                                             "+(\\d+(?:\\.[\\w+!]+)*)(?: +\\S+){0,2}\\s*$"};

	if (span_has(line, "| NVIDIA-SMI ")) {
		*open = LISTING_GPUS;
		setup->gpus.len = setup->holders.len = 0;
		return false;
	}
	if (opens_packages(line)) {
		*open = LISTING_PACKAGES;
		return true;
	}
	if (*open == LISTING_GPUS && span_has(line, "|"))
		return read_gpu_row(setup, line, origin);
	if ((*open == LISTING_PACKAGES || span_starts(line, "[conda] ")) &&
	    add_package(setup, &columns, line, origin))
		return true;
	if (span_trim(line).len && !span_has(line, "-----"))
		*open = LISTING_NONE;
	return span_has(line, "==") && add_package(setup, &pinned, line, origin);
}

static struct span text_of(const json_t *object, const char *key)
{
	return span_of(json_string_value(json_object_get(object, key)));
}

static void read_wandb_command(struct setup *setup, const json_t *root, struct origin origin)
{
	const json_t *arguments = json_object_get(root, "args");
	struct buf command = {0};

	buf_addf(&command, "python %s", text_of(root, "program").at);
	for (size_t i = 0; i < json_array_size(arguments); i++) {
		const char *word = span_of(json_string_value(json_array_get(arguments, i))).at;

		buf_addf(&command, *word && !strchr(word, ' ') ? " %s" : " '%s'", word);
	}
	/* Under a launcher, wandb sees only the command of one worker. */
	if (span_ends(text_of(root, "program"), ".py") && !setup_value(setup, "launcher"))
		setup_add_command(setup, buf_span(&command), origin);
	setup_add_arguments(setup, buf_span(&command), origin);
	buf_release(&command);
}

static void read_wandb_gpus(struct setup *setup, const json_t *root, struct origin origin)
{
	const json_t *first = json_array_get(json_object_get(root, "gpu_devices"), 0);
	const json_t *count = json_object_get(root, "gpu_count");
	double bytes = json_number_value(json_object_get(first, "memory_total"));

	first = json_array_get(json_object_get(root, "gpu_nvidia"), 0);
	if (first)
		bytes = (double)span_number(text_of(first, "memoryTotal"), 0);
	setup_add(setup, "gpu", text_of(root, "gpu"), origin);
	setup_add(setup, "driver_cuda", text_of(root, "cudaVersion"), origin);
	setup_add_number(setup, "gpu_count", json_number_value(count), origin);
	setup_add_number(setup, "gpu_memory", bytes / MIB / 1024, origin);
}

static bool is_wandb_metadata(struct span text)
{
	return span_starts(span_trim(text), "{") && span_has(text, "\"startedAt\"") &&
	       span_has(text, "\"python\"");
}

bool listing_read_wandb(struct setup *setup, struct span text, const char *file)
{
	static const char *const systems[][2] = {
		{"Linux", "linux"}, {"Windows", "windows"}, {"macOS", "macos"}};
	json_t *root = is_wandb_metadata(text) ? json_loadb(text.at, text.len, 0, NULL) : NULL;
	struct origin origin = {.file = file};
	struct span python = text_of(root, "python");

	if (!root)
		return false;
	for (size_t i = 0; i < ARRAY_SIZE(systems); i++)
		if (span_starts(text_of(root, "os"), systems[i][0]))
			setup_add(setup, "os", span_of(systems[i][1]), origin);
	span_eat(&python, "CPython ");
	setup_add(setup, "python", python, origin);
	read_wandb_gpus(setup, root, origin);
	read_wandb_command(setup, root, origin);
	json_decref(root);
	return true;
}

bool listing_sniff(struct span text)
{
	if (is_wandb_metadata(text) || span_has(text, "| NVIDIA-SMI ") ||
	    span_has(text, "CUDA used to build PyTorch"))
		return true;
	while (text.len) {
		const char *end = span_find(text, "\n");
		struct span line = span_between(text.at, end ? end : span_end(text));

		if (opens_packages(line) || fixed_match(&pinned, line))
			return true;
		text = span_skip(text, line.len + 1);
	}
	return false;
}
