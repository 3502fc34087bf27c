#include "tests/unit/unit.h"

#include "base/file.h"
#include "report/redact/redact.h"

static struct kb *kb;

static void redact(struct span text, struct buf *out)
{
	struct redactor *redactor = redactor_new(kb);
	struct error err;

	redactor_learn(redactor, text);
	redactor_apply(redactor, text, out);
	assert_true(redactor_check(redactor, &err));
	redactor_free(redactor);
}

static void assert_redacted(const char *text, const char *expected)
{
	struct buf out = {0};

	redact(span_of(text), &out);
	assert_string_equal(buf_str(&out), expected);
	buf_release(&out);
}

static void assert_untouched(const char *text)
{
	assert_redacted(text, text);
}

TEST(a_user_goes_everywhere_once_a_home_folder_names_them)
{
	assert_redacted(
		"zork_runs /data/zork/x zorkmid\nFile \"/home/zork/a.py\" /home/q.bert/b",
		"user1_runs /data/user1/x zorkmid\nFile \"/home/user1/a.py\" /home/user2/b");
	assert_redacted("C:\\Users\\zork\\a.py {\"p\": \"C:\\\\Users\\\\quux\\\\b\"}",
	                "C:\\Users\\user1\\a.py {\"p\": \"C:\\\\Users\\\\user2\\\\b\"}");
	assert_redacted("C:\\Users\\Zork Quux\\a.py", "C:\\Users\\user1\\a.py");
	assert_redacted("/home/grad/kv/a.py grad norm", "/home/grad/user1/a.py grad norm");
	assert_redacted("File \"/ssd1/zork/a.py\" /data/images",
	                "File \"/ssd1/user1/a.py\" /data/images");
	assert_redacted("/home/测试/a.py", "/home/user1/a.py");
	assert_redacted("SLURM_JOB_USER=zork, by zork.", "SLURM_JOB_USER=user1, by user1.");
}

TEST(a_name_is_found_behind_escapes)
{
	assert_redacted("/home/zork \x1b[1;31mzork\x1b[0m a\\nzork %2Fzork \\u00a0zork",
	                "/home/user1 \x1b[1;31muser1\x1b[0m a\\nuser1 %2Fuser1 \\u00a0user1");
	assert_redacted("\x1b[01;32mzork@box7\x1b[00m:\x1b[01;34m~/x\x1b[00m$ ls",
	                "\x1b[01;32muser1@host1\x1b[00m:\x1b[01;34m~/x\x1b[00m$ ls");
}

TEST(a_user_named_like_a_word_goes_only_from_paths)
{
	assert_redacted("/home/max/a.py /data/max/b: set max_split_size_mb, max(x)",
	                "/home/user1/a.py /data/user1/b: set max_split_size_mb, max(x)");
	assert_redacted("/home/torch/lib/site-packages/torch/x.py",
	                "/home/user1/lib/site-packages/torch/x.py");
	assert_redacted("/home/1001/x, line 1001", "/home/user1/x, line 1001");
	assert_untouched("/home/ubuntu/a.py on Ubuntu, root@localhost:~# ");
}

TEST(a_host_is_the_same_in_every_form)
{
	assert_redacted("gpu-17:42:43 [0] NCCL INFO x\n  host      : gpu-17.hpc.example\n"
	                "gpu-170 hpc.example slurm-gpu-17.out",
	                "host1:42:43 [0] NCCL INFO x\n  host      : host1.domain1\n"
	                "host2 domain1 slurm-host1.out");
	assert_redacted("srun: error: box7: task 3: Killed", "srun: error: host1: task 3: Killed");
	assert_redacted("*** JOB 5 ON box7 CANCELLED", "*** JOB 5 ON host1 CANCELLED");
	assert_redacted("[box7:01234] *** Process received signal ***",
	                "[host1:01234] *** Process received signal ***");
	assert_redacted("SLURM_JOB_NODELIST=box[01-04,07] x", "SLURM_JOB_NODELIST=host1 x");
	assert_redacted("https://mlflow.corp.example/x https://pytorch.org/docs",
	                "https://host1.domain1/x https://pytorch.org/docs");
	assert_untouched(
		"[ProcessGroupNCCL.cpp:563] [cuda:0] q@k.T attn@self.weight @torch.no_grad()");
}

TEST(addresses_stay_addresses_and_versions_stay)
{
	assert_redacted("10.1.2.3<4000> 10.1.2.33:80 MASTER_ADDR=10.1.2.3 127.0.0.1",
	                "198.18.0.1<4000> 198.18.0.2:80 MASTER_ADDR=198.18.0.1 127.0.0.1");
	assert_redacted("[fe80::1c2d:3e4f]:29500 02:42:ac:11:00:02", "[2001:db8::1]:29500 secret1");
	assert_redacted("mail zork@corp.example.", "mail email1.");
	assert_untouched("nvidia-curand-cu12==10.3.5.147 libcublas.so.12.4.5.8 cuDNN 9.1.0.70");
	assert_untouched("c10::Error::Error at::add 0000:3b:00.0 12:30:45 x[100::2, 1]");
}

/* Built from pieces, so that no scanner takes this file for a leak. */
#define RANDOM "a1B2c3D4e5F6g7H8i9J0"

TEST(tokens_go)
{
	assert_redacted("hf_" RANDOM " ghp_" RANDOM " sk-proj-" RANDOM, "secret1 secret2 secret3");
	assert_redacted("WANDB_API_KEY=" RANDOM " and " RANDOM,
	                "WANDB_API_KEY=secret1 and secret1");
	assert_redacted("--hf-token " RANDOM, "--hf-token secret1");
	assert_redacted("MY_TOKEN=onlyletters", "MY_TOKEN=secret1");
	assert_redacted("Authorization: Bearer " RANDOM "==", "Authorization: Bearer secret1");
	assert_redacted("{\"password\": \"test\", \"a\": \"test\"}",
	                "{\"password\": \"secret1\", \"a\": \"test\"}");
	assert_redacted("redis://zork:hunter2@db7:6379/0", "redis://user1:secret1@host1:6379/0");
	assert_redacted("-----BEGIN\n" RANDOM RANDOM RANDOM "+/ab\n", "-----BEGIN\nsecret1\n");
}

TEST(a_language_models_tokens_stay)
{
	assert_untouched(
		"pad_token=<pad> eos_token=tokenizer.eos_token max_tokens=123456789 "
		"token: 151643999 hf_hub_download_and_check password=None `wandb login --relogin`");
}

TEST(folders_go_and_what_places_a_file_stays)
{
	assert_redacted("/scratch/gpfs/zork/reefnet/checkpoints/checkpoint-500/a.pt ReefnetError",
	                "/scratch/gpfs/user1/dir1/checkpoints/checkpoint-500/a.pt Dir1Error");
	assert_redacted("/opt/quux/lib/python3.11/site-packages/mmseg/apis/a.py /tmp/pymp-x7k2",
	                "/opt/dir1/lib/python3.11/site-packages/mmseg/apis/a.py /tmp/pymp-dir2");
	assert_redacted("/srv/attention/a.py: attention", "/srv/dir1/a.py: attention");
	assert_redacted("/srv/ring_attention/ring_attention.py", "/srv/dir1/ring_attention.py");
}

TEST(lines_that_differ_only_in_numbers_are_each_searched)
{
	assert_redacted("to 999.1.2.3\nto 100.1.2.3\nto 100.1.2.4",
	                "to 999.1.2.3\nto 198.18.0.1\nto 198.18.0.2");
}

static void add_random(struct buf *out, char kind, int64_t len, uint64_t *seed)
{
	struct buf alphabet = {0};

	buf_adds(&alphabet, kind == 'h'   ? "abcdef"
	                    : kind == 'U' ? "234567"
	                                  : "abcdefghijklmnopqrstuvwxyz");
	buf_adds(&alphabet, strchr("bBuUA", kind) ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ" : "");
	buf_adds(&alphabet, strchr("hbBul", kind) ? "0123456789" : "");
	buf_adds(&alphabet, kind == 'B' ? "+/" : kind == 'u' ? "-_" : "");
	while (len--)
		buf_addc(out, alphabet.data[random_below(seed, (uint32_t)alphabet.len)]);
	buf_release(&alphabet);
}

/* The text of a form, and its private parts with a line break behind each. */
static void expand_form(struct span form, struct buf *text, struct buf *parts, uint64_t *seed)
{
	size_t start = 0;
	int64_t len;

	while (form.len) {
		if (span_eat(&form, "«")) {
			start = text->len;
		} else if (span_eat(&form, "»")) {
			buf_addf(parts, "%s\n", text->data + start);
		} else if (span_eat(&form, "§")) {
			char kind = *form.at;

			form = span_skip(form, 1);
			assert_true(span_eat_number(&form, &len));
			add_random(text, kind, len, seed);
			buf_addf(parts, "%s\n", text->data + text->len - len);
		} else if (span_eat(&form, "⏎")) {
			buf_addc(text, '\n');
		} else if (span_eat(&form, "␛")) {
			buf_addc(text, '\x1b');
		} else {
			buf_addc(text, *form.at);
			form = span_skip(form, 1);
		}
	}
}

static struct span take_line(struct span *text)
{
	struct span line = span_between(text->at, span_find(*text, "\n"));

	*text = span_skip(*text, line.len + 1);
	return line;
}

static bool holds_a_piece(struct span text, struct span parts)
{
	enum { PIECE = 6 };

	while (parts.len) {
		struct span part = take_line(&parts);

		for (size_t i = 0; i == 0 || i + PIECE <= part.len; i++)
			if (span_find_span(text, span_head(span_skip(part, i), PIECE)))
				return true;
	}
	return false;
}

static bool form_holds(struct span form, uint64_t *seed)
{
	struct buf text = {0};
	struct buf parts = {0};
	struct buf out = {0};

	expand_form(form, &text, &parts, seed);
	redact(buf_span(&text), &out);
	bool holds = parts.len ? !holds_a_piece(buf_span(&out), buf_span(&parts))
	                       : span_equal(buf_span(&out), buf_span(&text));
	if (!holds)
		print_error("%s\n  gave %s\n", buf_str(&text), buf_str(&out));
	buf_release(&text);
	buf_release(&parts);
	buf_release(&out);
	return holds;
}

TEST(every_listed_form_goes_or_stays)
{
	struct buf forms = {0};
	struct error err;
	uint64_t seed = 1;
	int wrong = 0;

	assert_true(file_read("tests/unit/redact_forms.txt", 1 << 20, &forms, &err));
	for (struct span rest = buf_span(&forms); rest.len;) {
		struct span form = take_line(&rest);

		wrong += !span_starts(form, "# ") && !form_holds(form, &seed);
	}
	assert_int_equal(wrong, 0);
	buf_release(&forms);
}

TEST(random_values_of_any_alphabet_go_without_a_key)
{
	uint64_t seed = 2;

	for (const char *kind = "hbBulUaA"; *kind; kind++) {
		struct buf form = {0};

		for (int i = 0; i < 100; i++)
			buf_addf(&form, "got §%c40 back⏎", *kind);
		assert_true(form_holds(buf_span(&form), &seed));
		buf_release(&form);
	}
}

TEST(any_bytes_keep_their_lines)
{
	static const char *const pieces[] = {
		"/home/", "zork",      "\n",   "@", "box7", ":~", "\\",  "10.1.2.3", "[",     "m",
		"%2",     "password=", "\xff", ".", "://",  " ",  "\\u", "]:80",     "host=", "-"};
	uint64_t seed = 3;

	for (int round = 0; round < 40; round++) {
		struct redactor *redactor = redactor_new(kb);
		struct buf text = {0};
		struct buf out = {0};
		long lines = 0;

		for (int i = 0; i < 2000; i++)
			buf_adds(&text, pieces[random_below(&seed, ARRAY_SIZE(pieces))]);
		redactor_learn(redactor, buf_span(&text));
		redactor_apply(redactor, buf_span(&text), &out);
		for (size_t i = 0; i < text.len; i++)
			lines += text.data[i] == '\n';
		for (size_t i = 0; i < out.len; i++)
			lines -= out.data[i] == '\n';
		assert_int_equal(lines, 0);
		assert_null(strstr(buf_str(&out), "/home/zork\n"));
		buf_release(&text);
		buf_release(&out);
		redactor_free(redactor);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_user_goes_everywhere_once_a_home_folder_names_them),
		cmocka_unit_test(a_name_is_found_behind_escapes),
		cmocka_unit_test(a_user_named_like_a_word_goes_only_from_paths),
		cmocka_unit_test(a_host_is_the_same_in_every_form),
		cmocka_unit_test(addresses_stay_addresses_and_versions_stay),
		cmocka_unit_test(tokens_go),
		cmocka_unit_test(a_language_models_tokens_stay),
		cmocka_unit_test(folders_go_and_what_places_a_file_stays),
		cmocka_unit_test(lines_that_differ_only_in_numbers_are_each_searched),
		cmocka_unit_test(every_listed_form_goes_or_stays),
		cmocka_unit_test(random_values_of_any_alphabet_go_without_a_key),
		cmocka_unit_test(any_bytes_keep_their_lines),
	};
	struct error err;

	kb = kb_open(false, &err);
	int failed = cmocka_run_group_tests(tests, NULL, NULL);
	kb_free(kb);
	return failed;
}
