#include "incident/fingerprint.h"
#include "tests/unit/unit.h"

#include "tests/unit/crashes.h"

static bool messages_match(const char *a, const char *b)
{
	struct buf first = {0};
	struct buf second = {0};

	fingerprint_message(span_of(a), "alpha", &first);
	fingerprint_message(span_of(b), "bravo", &second);
	bool same = span_equal(buf_span(&first), buf_span(&second));
	buf_release(&first);
	buf_release(&second);
	return same;
}

TEST(particulars_do_not_count)
{
	static const char *const pairs[][2] = {
		{"bad pointer 0x7f31a6c41dc5 in pid 12", "bad pointer 0xdeadbeef in pid 99871"},
		{"[rank3] on cuda:3 of node01", "[rank112] on cuda:0 of node7"},
		{"Tried to allocate 20.00 MiB", "Tried to allocate 1.50 GiB"},
		{"shape '[8, -1, 64]' is invalid", "shape '[16, 4]' is invalid"},
		{"mat1 (64x128 and 256x10)", "mat1 (8x1024 and 512x1000)"},
		{"no file '/home/zork/d/shard_001.tar'", "no file '/Users/quux/shard_417.tar'"},
		{"at /opt/pytorch_1525/THC.cu:58", "at /pytorch/aten/THC.cu:61"},
		{"cannot reach 10.0.0.1:29500 from alpha",
	         "cannot reach 172.16.3.40:1234 from bravo"},
		{"lost GPU-1a2b3c4d-abcd-4000 at 0000:3b:00.0",
	         "lost GPU-ffffeeee-0001-beef at 0000:af:00.0"},
		{"CANCELLED AT 2025-03-14T08:00:00", "CANCELLED AT 2026-11-02T23:59:10"},
		{"cannot load /tmp/tmpa8_x0qzk", "cannot load /tmp/tmpkkwueyqp"},
		{"Xid (PCI:0000:3b:00): 79, pid=1, name=a",
	         "Xid (PCI:0000:af:00): 79, pid=22, name=b"},
	};

	for (size_t i = 0; i < ARRAY_SIZE(pairs); i++)
		if (!messages_match(pairs[i][0], pairs[i][1]))
			fail_msg("differs: %s", pairs[i][0]);
}

TEST(statuses_and_names_count)
{
	assert_false(messages_match("killed by signal 9", "killed by signal 11"));
	assert_false(messages_match("exitcode: -9", "exitcode: -6"));
	assert_false(messages_match("Xid (PCI:0000:3b:00): 79, x", "Xid (PCI:0000:3b:00): 48, x"));
	assert_false(messages_match("'fc1.weight'", "'fc2.weight'"));
	assert_false(messages_match("no file '/d/vocab.txt'", "no file '/d/weights.pt'"));
}

static bool crashes_match(const char *a, const char *b)
{
	struct incident *first = incident_of_text(span_of(a), NULL);
	struct incident *second = incident_of_text(span_of(b), NULL);
	char prints[2][FINGERPRINT_LEN + 1];

	assert_true(fingerprint_of(first, prints[0]));
	assert_true(fingerprint_of(second, prints[1]));
	incident_free(first);
	incident_free(second);
	return strcmp(prints[0], prints[1]) == 0;
}

#define TRACEBACK(prefix, file, line, source, error)                                               \
	prefix "Traceback (most recent call last):\n" prefix "  File \"" file "\", line " line     \
	       ", in step\n" prefix "    " source "\n" prefix error "\n"
#define ILLEGAL "RuntimeError: CUDA error: an illegal memory access was encountered"
#define CUDNN "RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED"
#define ASSERTION(kernel, thread, test)                                                            \
	"/pytorch/aten/src/ATen/native/cuda/Indexing.cu:1284: " kernel                             \
	": block: [1,0,0], thread: [" thread ",0,0] Assertion `" test "` failed.\n"

TEST(a_crash_is_recognised_for_another_user_rank_and_line)
{
	assert_true(crashes_match(
		TRACEBACK("[rank3]: ", "/home/zork/a/net.py", "10", "y = f(x)", ILLEGAL),
		"step 1\n" TRACEBACK("", "/home/quux/b/c/net.py", "57", "y = f(x)", ILLEGAL)));
	assert_true(crashes_match(
		ASSERTION("indexSelectLargeIndex", "3", "srcIndex < srcSelectDimSize")
			TRACEBACK("", "net.py", "10", "y = f(x)", CUDNN),
		ASSERTION("indexSelectSmallIndex", "96", "srcIndex < srcSelectDimSize")
			TRACEBACK("", "net.py", "12", "y = f(x)", CUDNN)));
}

TEST(other_causes_with_the_same_last_message_do_not_match)
{
	assert_false(crashes_match(ASSERTION("k", "3", "srcIndex < srcSelectDimSize")
	                                   TRACEBACK("", "net.py", "10", "y = f(x)", CUDNN),
	                           TRACEBACK("", "net.py", "10", "y = f(x)", CUDNN)));
	assert_false(crashes_match(ASSERTION("k", "3", "srcIndex < srcSelectDimSize")
	                                   TRACEBACK("", "net.py", "10", "y = f(x)", CUDNN),
	                           ASSERTION("k", "3", "t >= 0 && t < n_classes")
	                                   TRACEBACK("", "net.py", "10", "y = f(x)", CUDNN)));
	assert_false(crashes_match(TRACEBACK("", "net.py", "10", "y = f(x)", ILLEGAL),
	                           TRACEBACK("", "loss.py", "10", "z = g(y)", ILLEGAL)));
}

TEST(a_healthy_log_has_no_fingerprint)
{
	struct incident *incident = incident_of_text(span_of("step 1 loss 0.5\n"), NULL);
	char print[FINGERPRINT_LEN + 1];

	assert_false(fingerprint_of(incident, print));
	incident_free(incident);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(particulars_do_not_count),
		cmocka_unit_test(statuses_and_names_count),
		cmocka_unit_test(a_crash_is_recognised_for_another_user_rank_and_line),
		cmocka_unit_test(other_causes_with_the_same_last_message_do_not_match),
		cmocka_unit_test(a_healthy_log_has_no_fingerprint),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
