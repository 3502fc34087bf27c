/* The self-test's kernel: thread i stores i ^ SELF_TEST_MASK. This PTX dates from CUDA 5.5, so that
 * any driver can compile it for any GPU. */
#ifndef SNAPSHOT_HELPER_SELF_TEST_PTX_H
#define SNAPSHOT_HELPER_SELF_TEST_PTX_H

enum { SELF_TEST_THREADS = 256, SELF_TEST_MASK = 0x5a5a5a5a };

static const char SELF_TEST_KERNEL[] = "self_test";
static const char SELF_TEST_PTX[] = ".version 3.2\n"
				    ".target sm_30\n"
				    ".address_size 64\n"
				    ".visible .entry self_test(.param .u64 results)\n"
				    "{\n"
				    "  .reg .u32 %thread, %value;\n"
				    "  .reg .u64 %place, %offset;\n"
				    "  ld.param.u64 %place, [results];\n"
				    "  cvta.to.global.u64 %place, %place;\n"
				    "  mov.u32 %thread, %tid.x;\n"
				    "  mul.wide.u32 %offset, %thread, 4;\n"
				    "  add.u64 %place, %place, %offset;\n"
				    "  xor.b32 %value, %thread, 0x5a5a5a5a;\n"
				    "  st.global.u32 [%place], %value;\n"
				    "  ret;\n"
				    "}\n";

#endif
