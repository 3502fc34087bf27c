#include "snapshot_helper/packages.h"

#include <ctype.h>
#include <fnmatch.h>

#include "base/text.h"
#include "base/vec.h"
#include "machine/format.h"
#include "snapshot_helper/environment.h"
#include "snapshot_helper/facts.h"
#include "snapshot_helper/sysfile.h"

/* A list, because the names of a site's private packages are nobody's business. */
static const char *const WANTED[] = {
	"accelerate",
	"apex",
	"bitsandbytes",
	"cuda-cudart",
	"cuda-python",
	"cuda-toolkit",
	"cuda-version",
	"cudatoolkit",
	"cudnn",
	"cupy",
	"cupy-cuda*",
	"deepspeed",
	"flash-attn",
	"flashinfer-python",
	"horovod",
	"jax",
	"jax-cuda*",
	"jaxlib",
	"lightning",
	"mmcv",
	"mmcv-full",
	"mmdet",
	"mmdet3d",
	"mxnet*",
	"nccl",
	"numba",
	"numpy",
	"nvidia-cu*",
	"nvidia-nccl*",
	"nvidia-nvjitlink*",
	"onnxruntime*",
	"paddlepaddle*",
	"python",
	"pytorch",
	"pytorch-cuda",
	"pytorch-lightning",
	"ray",
	"sglang",
	"spconv*",
	"tensorflow",
	"tensorflow-gpu",
	"tensorrt",
	"torch",
	"torchaudio",
	"torchvision",
	"transformer-engine",
	"transformers",
	"triton",
	"vllm",
	"xformers",
};

static void record(struct span name, struct span version)
{
	struct buf normal = {0};

	for (size_t i = 0; i < name.len; i++)
		buf_addc(&normal,
		         (char)(name.at[i] == '_' ? '-' : tolower((unsigned char)name.at[i])));
	for (size_t i = 0; i < ARRAY_SIZE(WANTED); i++)
		if (version.len && fnmatch(WANTED[i], buf_str(&normal), 0) == 0)
			fact_span(buf_str(&normal), version);
	buf_release(&normal);
}

/* The quoted value of `name = '...'` or `name: type = '...'`. */
static struct span assigned(struct span source, const char *name)
{
	struct span rest = sysfile_field(source, name);

	sysfile_split(&rest, '=');
	rest = span_trim(rest);
	if (span_eat(&rest, "'"))
		return sysfile_split(&rest, '\'');
	return span_eat(&rest, "\"") ? sysfile_split(&rest, '"') : span_of("");
}

int64_t packages_torch_cuda_major(const char *site)
{
	return span_number(assigned(sysfile_read("%s/torch/version.py", site), "cuda"), UNKNOWN);
}

/* The metadata of PyPI's and conda's builds leaves out which CUDA they are for. */
static void record_torch_builds(const char *site)
{
	static const char *const family[] = {"torch", "torchvision", "torchaudio"};

	for (size_t i = 0; i < ARRAY_SIZE(family); i++) {
		struct span source = sysfile_read("%s/%s/version.py", site, family[i]);

		record(span_of(family[i]), assigned(source, "__version__"));
		if (i == 0 && assigned(source, "cuda").len)
			fact_span("torch.version.cuda", assigned(source, "cuda"));
	}
}

static void record_file_names(const char *folder, const char *pattern, const char *suffix,
                              void (*parse)(struct span stem))
{
	struct paths found = {0};

	paths_glob(&found, folder, pattern);
	vec_each (path, &found) {
		struct span name = span_of(text_basename(*path));

		parse(span_head(name, name.len - strlen(suffix)));
	}
	paths_release(&found);
}

/* NAME-VERSION, perhaps followed by -py3.8. */
static void parse_wheel(struct span stem)
{
	struct span name = sysfile_split(&stem, '-');

	record(name, sysfile_split(&stem, '-'));
}

/* NAME-VERSION-BUILD, where only the name may hold hyphens. */
static void parse_conda(struct span stem)
{
	const char *build = memrchr(stem.at, '-', stem.len);
	const char *version = build ? memrchr(stem.at, '-', (size_t)(build - stem.at)) : NULL;

	if (version)
		record(span_between(stem.at, version), span_between(version + 1, build));
}

void packages_record_site(const char *site)
{
	facts_announce("read", site);
	facts_scope("packages");
	record_torch_builds(site);
	record_file_names(site, "*.dist-info", ".dist-info", parse_wheel);
	record_file_names(site, "*.egg-info", ".egg-info", parse_wheel);
}

void packages_record_conda(const char *prefix)
{
	facts_scope("packages");
	record_file_names(prefix, "conda-meta/*.json", ".json", parse_conda);
}
