/* The words that entries choose from, as lists with a space between words. */
#ifndef KB_VOCABULARY_H
#define KB_VOCABULARY_H

#include "base/span.h"

/* In the order of the bits of enum kb_trait. */
#define TRAIT_WORDS                                                                                \
	"standalone fatal sticky asynchronous kernel gpu-status vague aftermath wrapper victim "   \
	"harmless clue outside costly mutual"
#define CONFIDENCE_WORDS "low medium high"
#define OWNER_WORDS "code data environment machine unknown"
#define RETRY_WORDS "yes no elsewhere unknown"
/* In the order of enum kb_subject, each followed by its negation. */
#define CONDITION_WORDS                                                                            \
	"message not_message frame not_frame log not_log finding not_finding "                     \
	"fact not_fact"
/* In the order of enum kb_weight. */
#define WEIGHT_WORDS "against hint strong certain"
#define FINDING_WORDS                                                                              \
	"oom-request-too-large oom-cap oom-other-process oom-fragmentation oom-full many-ranks "   \
	"save-failed old-error-number builder-path rank-behind no-driver driver-too-old "          \
	"no-device devices-hidden nvml-mismatch gpu-lost gpu-hung hardware-xid application-xid "   \
	"ecc-errors arch-not-in-library build-mismatch memory-held-by-others host-oom-kill "       \
	"shm-full disk-full shm-small gpu-exclusive gpu-throttled self-test-failed no-xid "        \
	"driver-fits host-memory-low stray-libcuda ptx-too-new "                                   \
	"arch-in-library build-predates-gpu gpu-predates-build"
/* The facts that every entry may use: those of the failure, and those of the set-up. */
#define FAILURE_WORDS                                                                              \
	"place file line function source script library kernel library_path rank host code "       \
	"message type your_command memory_share"
#define SETUP_WORDS                                                                                \
	SEVERAL_VALUE_WORDS " os cpu python phase culprit caller command_line gpu_count "          \
			    "gpu_memory gpu_capability driver driver_cuda cuda toolkit_cuda "      \
			    "cudnn nccl rocm gcc world_size node_count"
#define SEVERAL_VALUE_WORDS "framework tool launcher platform package activity gpu"
#define OS_WORDS "linux windows macos"
#define PHASE_WORDS "build import loading first-step later saving"
#define FRAMEWORK_WORDS "pytorch tensorflow jax paddle mxnet onnxruntime tensorrt cupy numba ggml"

/* Takes the first word off a list. */
struct span word_next(const char **words);
int word_index(const char *words, struct span word); /* -1 when it is not among them */

#endif
