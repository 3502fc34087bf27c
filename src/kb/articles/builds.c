/* Articles about a GPU, a CUDA version and a torch version. */
#include <strings.h>

#include "kb/articles/parts.h"
#include "kb/builds.h"

static void add_build(struct article *article, const struct kb_row *build)
{
	const char *arm = kb_cell(build, "arm_sass");

	article_add(article, BLOCK_ITEM, "-", "torch %s with CUDA %s and torchvision %s: %s%s%s",
	            kb_cell(build, "torch"), kb_cell(build, "cuda"), kb_cell(build, "torchvision"),
	            kb_cell(build, "sass"), arm ? "; on Arm, " : "", arm ? arm : "");
}

/* One command for each major version of CUDA, since the driver decides between those. */
static void add_install_commands(struct article *article, struct kb *kb, int capability)
{
	const char *host = builds_is_on_chip(kb, capability) ? "Arm" : "x86-64";
	const struct kb_row *previous = NULL;
	struct buf command = {0};

	for (int major = 13; major >= 10; major--) {
		struct build_needs needs = {.capability = capability, .driver = major * 1000 + 990};
		const struct kb_row *build = builds_choose(kb, needs);

		if (!build || build == previous)
			continue;
		if (!previous)
			article_add(article, BLOCK_HEADING, NULL,
			            "The newest PyTorch known to hold code for it (Linux, %s)",
			            host);
		previous = build;
		const struct kb_row *driver =
			builds_driver(kb, builds_cuda_version(span_of(kb_cell(build, "cuda"))));
		article_add(article, BLOCK_ITEM, "-", "For CUDA %s%s%s:", kb_cell(build, "cuda"),
		            driver ? ", with a driver from " : "",
		            driver ? kb_cell(driver, "minimum") : "");
		buf_clear(&command);
		builds_install_command(kb, needs, &command);
		article_add(article, BLOCK_COMMAND, NULL, "%s", buf_str(&command));
	}
	buf_release(&command);
}

static struct article *for_gpu(struct kb *kb, const struct kb_row *gpu)
{
	if (!gpu)
		return NULL;
	struct article *article = article_new();
	int capability = builds_capability(span_of(kb_cell(gpu, "capability")));
	const char *last = kb_cell(gpu, "last_cuda");

	article_add(article, BLOCK_TITLE, NULL, "sm_%d: compute capability %s, %s", capability,
	            kb_cell(gpu, "capability"), kb_cell(gpu, "architecture"));
	article_add(article, BLOCK_NOTE, NULL, "%s", kb_cell(gpu, "gpus"));
	article_add(article, BLOCK_PARAGRAPH, NULL, "CUDA %s %s%s can build for it.",
	            kb_cell(gpu, "first_cuda"), last ? "to " : "and later", last ? last : "");
	if (kb_cell(gpu, "integrated")) {
		article_add(article, BLOCK_PARAGRAPH, NULL,
		            "It is a Jetson module. It needs builds made for its JetPack, or under "
		            "CUDA "
		            "13.2 and later those for Arm servers.");
		return article;
	}
	if (capability % 10)
		article_add(article, BLOCK_PARAGRAPH, NULL,
		            "It runs machine code for sm_%d up to sm_%d, and PTX for compute_%d or "
		            "lower.",
		            capability / 10 * 10, capability, capability);
	else
		article_add(article, BLOCK_PARAGRAPH, NULL,
		            "It runs machine code for sm_%d only, and PTX for compute_%d or lower.",
		            capability, capability);
	article_add(article, BLOCK_ITEM, "-", "To build a PyTorch extension for it:");
	article_add(article, BLOCK_COMMAND, NULL, "export TORCH_CUDA_ARCH_LIST=%s",
	            kb_cell(gpu, "capability"));
	add_install_commands(article, kb, capability);
	return article;
}

/* What nvidia-smi calls a GPU, without its maker and its variant. */
static struct span model_of(struct span query)
{
	static struct fixed_regex full_name = {
		"(?i)^(?:NVIDIA )?(?:Tesla |GeForce )?(?<model>.+?)"
		"(?:[ -](?:Ti|SUPER|SXM\\d?|PCIE|NVL|DGXS|HBM\\d\\w?|\\d+GB|Laptop GPU))*$",
		NULL};
	const struct regex *parts = fixed_match(&full_name, span_head(query, 64));

	return parts ? regex_named(parts, "model") : query;
}

/* "RTX 4090" is found as that and as "rtx4090". */
static bool names_gpu(struct span query, struct span name)
{
	span_eat(&name, "Tesla ");
	while (name.len && query.len) {
		if (name.at[name.len - 1] == ' ')
			name.len--;
		else if (query.at[query.len - 1] == ' ')
			query.len--;
		else if (strncasecmp(&name.at[--name.len], &query.at[--query.len], 1) != 0)
			return false;
	}
	return !name.len && !query.len;
}

static const struct kb_row *gpu_named(struct kb *kb, struct span query)
{
	struct kb_table gpus = kb_table(kb, "capabilities");

	vec_each (gpu, &gpus) {
		for (const char *name = kb_cell(gpu, "gpus"); *name; name += *name == ',') {
			size_t len = strcspn(name, ",");

			if (names_gpu(query, span_trim((struct span){name, len})))
				return gpu;
			name += len;
		}
	}
	return NULL;
}

static void add_builds(struct article *article, struct kb *kb, const char *key, int version)
{
	struct kb_table builds = kb_table(kb, "torch-builds");
	const char *heading = "PyTorch wheels (Linux, x86-64) and the code that they hold";

	vec_each (build, &builds) {
		if (builds_cuda_version(span_of(kb_cell(build, key))) != version)
			continue;
		if (heading)
			article_add(article, BLOCK_HEADING, NULL, "%s", heading);
		heading = NULL;
		add_build(article, build);
	}
}

static struct article *for_cuda(struct kb *kb, int version)
{
	const struct kb_row *driver = builds_driver(kb, version);

	if (!driver)
		return NULL;
	struct article *article = article_new();
	const char *paired = kb_cell(driver, "paired");
	const char *minimum = kb_cell(driver, "minimum");

	article_add(article, BLOCK_TITLE, NULL, "CUDA %s", kb_cell(driver, "cuda"));
	article_add(article, BLOCK_PARAGRAPH, NULL, "It needs a Linux driver from %s on.", minimum);
	if (strcmp(paired, minimum) != 0)
		article_add(
			article, BLOCK_PARAGRAPH, NULL,
			"It goes with driver %s. One between the two runs it, except for its PTX "
			"(error 222) and its newest calls (error 36).",
			paired);
	add_builds(article, kb, "cuda", version);
	return article;
}

static struct article *for_torch(struct kb *kb, struct span version)
{
	struct article *article = article_new();

	article_add(article, BLOCK_TITLE, NULL, "torch %.*s", (int)version.len, version.at);
	add_builds(article, kb, "torch", builds_cuda_version(version));
	if (article->blocks.len > 1)
		return article;
	article_free(article);
	return NULL;
}

/* A search for an unlisted version would find whatever else has its digits. */
static struct article *or_nothing(struct article *article)
{
	if (!article) {
		article = article_new();
		article->found = false;
	}
	return article;
}

struct article *article_for_build(struct kb *kb, struct span query)
{
	static struct fixed_regex form = {
		"(?i)^(?:cuda ?(?<cuda>\\d+\\.\\d)|(?:py)?torch[ =]*(?<torch>\\d+\\.\\d+)[\\w.+]*|"
		"(?:sm|compute)_?(?<gpu>\\d+)[af]?|(?:(?:compute )?capability |cc ?|sm ?)?"
		"(?<gpu>\\d+\\.\\d))$",
		NULL};
	const struct regex *parts = fixed_match(&form, span_head(query, 64));

	if (!parts)
		return for_gpu(kb, gpu_named(kb, model_of(query)));
	if (regex_named(parts, "cuda").at)
		return or_nothing(for_cuda(kb, builds_cuda_version(regex_named(parts, "cuda"))));
	if (regex_named(parts, "torch").at)
		return or_nothing(for_torch(kb, regex_named(parts, "torch")));
	const struct kb_row *gpu = builds_gpu(kb, builds_capability(regex_named(parts, "gpu")));
	return gpu ? for_gpu(kb, gpu) : for_cuda(kb, builds_cuda_version(query));
}
