#include "report/redact/private_names.h"

#include <arpa/inet.h>

#include "base/regex.h"

/* Every repeat is bounded or possessive, so that no text can make a pattern give up. */
#define NAME "[\\w\\x80-\\xff][\\w.\\x80-\\xff-]{0,63}+"
#define HOST "[A-Za-z0-9][A-Za-z0-9.-]{0,127}+"
/* A colour's "m" and an escaped line break end right before a word. */
#define START "(?:(?<![\\w.\\\\-])(?!\\d{1,3}m)|(?<=\\[\\dm|[\\[;]\\d\\dm|\\[m|\\\\[nrt]))"
#define IS "\\\\?[\"']?[ \\t]{0,16}+[=:][ \\t]{0,4}+\\\\?[\"']?"
#define VALUE "[^\\s\"'\\\\,;&<>(){}\\[\\]\\x00-\\x1f]"
#define SEPARATOR "(?:\\\\{0,2}/|\\\\{1,4}|%2F)"
#define OCTET "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)"

enum { LOOKED_BACK = 48 };

static const char *const group_names[PRIVACY_KINDS] = {
	[PRIVATE_USER] = "user", [PRIVATE_FOLDER] = "folder", [PRIVATE_HOST] = "host",
	[PRIVATE_SITE] = "site", [PRIVATE_DOMAIN] = "domain", [PRIVATE_ADDRESS] = "address",
	[PRIVATE_IPV6] = "ipv6", [PRIVATE_EMAIL] = "email",   [PRIVATE_SECRET] = "secret",
};

/* A pattern is tried only on lines where its hint, a quicker pattern, matches. Secrets come first,
 * because a name keeps its first stand-in. */
static struct rule {
	struct fixed_regex hint;
	struct fixed_regex pattern;
} rules[] = {
	{{.pattern = "hf_|gh[pousr]_|github_pat_|glpat-|sk-|xox|A[KS]IA|AIza|eyJ|nvapi-"},
         {.pattern =
                  START "(?<secret>(?:hf_|gh[pousr]_|github_pat_|glpat-|sk-|xox[a-z]-|AIza|nvapi-)"
                        "(?![a-z_-]*+(?![\\w-]))[\\w-]{16,400}+|A[KS]IA[0-9A-Z]{16}|"
                        "eyJ[\\w-]{8,4000}+\\.[\\w-]{8,4000}+\\.[\\w-]{0,1000}+)"}},
	{{.pattern = "(?i)pass|secret"},
         {.pattern = "(?i)(?:(?:passw(?:or)?d|passphrase|secret)" IS "|-passw(?:or)?d[ \\t]++)"
                     "(?!none\\b|null\\b|true\\b|false\\b)(?<secret>" VALUE "{1,400}+)"}},
	/* Language models have tokens too: pad_token=<pad>, eos_token=tokenizer.eos_token. */
	{{.pattern = "(?i)token|key|credential|sig|bearer|basic|login"},
         {.pattern = "(?i)(?:(?:token|(?:api|access|secret|private|account|auth)[_-]?key(?:_id)?|"
                     "credentials?|signature|[?&]sig)" IS "|-(?:token|key)[ \\t]++|\\bbearer |"
                     ": basic |wandb login )(?-i)(?![a-z_.`-]*+(?!" VALUE ")|[\\d.]*+(?!" VALUE "))"
                     "(?<secret>" VALUE "{8,4000}+)"}},
	{{.pattern = "(?:TOKEN|KEY)\\\\?[\"']?[=:]"},
         {.pattern = "(?:(?<!PAD|EOS|BOS|UNK)_TOKEN|(?:API|ACCESS|SECRET)_?KEY)" IS
                     "(?<secret>" VALUE "{6,4000}+)"}},
	{{.pattern = "://"},
         {.pattern = "://(?<folder>[^\\s/:@\"\\\\]{0,64}+):(?<secret>[^\\s/@\"\\\\]{1,400}+)@"}},
	/* The lines of a private key. */
	{{.pattern = "(?m)(?<![\\w+/])[\\w+/]{64}+[\\w+/]{0,12}+(?:\\r?$|\\\\n)"},
         {.pattern = "(?:(?<![\\w+/\\\\])|(?<=\\\\n))(?!/|[0-9a-f]{64})"
                     "(?<secret>[A-Za-z0-9+/]{64,76}+)(?=\\r?$|\\\\n)"}},
	{{.pattern = "PRIVATE KEY-----"},
         {.pattern = "(?<=\\\\n)(?<secret>[A-Za-z0-9+/=]{4,76}+)(?=\\\\n)"}},
	{{.pattern = "@"},
         {.pattern = START "(?<user>" NAME ")@(?<host>" HOST ")"
                           "(?:(?:\\x1b\\[[\\d;]{0,12}m)?:(?:\\x1b\\[[\\d;]{0,12}m)?[~/]|"
                           " [^\\s\\]]{1,200}+\\][$#])"}},
	{{.pattern = "@"},
         {.pattern = "\\b(?:ssh|scp|sftp|rsync)(?: -\\w{1,8}+(?: \\d{1,5}+)?){0,8} "
                     "(?<user>" NAME ")@(?<host>" HOST ")"}},
	{{.pattern = "@"},
         {.pattern = START "(?<email>\\w[\\w.+-]{1,63}+@(?!self\\.)(?:[A-Za-z0-9-]{2,63}+\\.){1,8}"
                           "[a-z]{2,12}+)(?![\\w(])"}},
	/* Homes that are sorted by department or Windows domain. */
	{{.pattern = "/home"},
         {.pattern =
                  "/homes?\\d{0,2}/(?:u?grads?|students?|staff|faculty|phd|guests?|[A-Z]{2,16}+)/"
                  "(?<user>" NAME ")"}},
	{{.pattern = "home|Users"},
         {.pattern = "(?:/|\\\\|%2F)(?:homes?\\d{0,2}|Users)" SEPARATOR
                     "(?:[a-z]/(?=\\w))?(?<user>" NAME ")"}},
	{{.pattern = "Users\\\\"},
         {.pattern = "\\\\Users\\\\{1,4}(?<user>" NAME "(?: " NAME "){1,3})\\\\"}},
	{{.pattern = "/users?/|/u/|/scratch|wandb\\.ai/"},
         {.pattern = "(?:/users?|(?<![\\w.])/u|/scratch\\d{0,2}|wandb\\.ai)/(?:[a-z]/(?=\\w))?"
                     "(?<folder>" NAME ")"}},
	/* Code on a data disk lies in its author's folder. */
	{{.pattern = "File \\\\?\"/"},
         {.pattern =
                  "\"/"
                  "(?:ssd|hdd|nvme|disk|raid|data|mnt|nfs|lustre|gpfs|fsx|storage|work)\\d{0,2}+/"
                  "(?<folder>" NAME ")(?=/)"}},
	{{.pattern = "USER|LOGNAME|[Uu]ser(?:Id|_?name)?\\\\?[\"']?[=:]|in as"},
         {.pattern = "(?:(?<![A-Za-z])(?:USER(?:NAME)?|LOGNAME|UserId|[Uu]ser_?name)" IS
                     "|\\buser=|logged in as:? )(?!None\\b|null\\b)(?<user>" NAME ")"}},
	{{.pattern = "(?i)host|node|_addr"},
         {.pattern = "(?:(?<![A-Za-z])(?i:host(?:_?name)?|node_?name|master_addr|BatchHost)"
                     "\\\\?[\"']?(?:=|[ \\t]{0,16}+: )\\\\?[\"']?)(?!None\\b|null\\b)(?<host>" HOST
                     ")"}},
	{{.pattern = "\"host\":\""}, {.pattern = "\"host\":\"(?<host>" HOST ")"}},
	{{.pattern = "NODELIST|NodeList"},
         {.pattern = "(?:NODELIST|NodeList)" IS "(?<site>" HOST "(?:\\[[\\d,-]{1,400}+\\])?"
                     "(?:," HOST "(?:\\[[\\d,-]{1,400}+\\])?){0,64}+)"}},
	{{.pattern = "\\] NCCL | NCCL (?:INFO|WARN)"},
         {.pattern = START "(?<host>" HOST "):\\d{1,8}+:\\d{1,8}+ \\[\\d"}},
	{{.pattern = "srun: |slurmstepd| ON | on (?:node|host) | kernel: "},
         {.pattern = "srun: error: (?<host>" HOST "): task|slurmstepd-(?<host>" HOST "):|"
                     "\\d ON (?<host>" HOST ") |\\d (?<host>" HOST ") kernel: |"
                     " on (?:node|host) (?=[\\w.-]{0,60}?[\\d-])(?<host>" HOST ")"}},
	/* Open MPI and UCX; torch's rendezvous and stores. */
	{{.pattern = "\\[[A-Za-z][\\w.-]*+:\\d"},
         {.pattern = "\\[(?![\\w.-]{1,80}\\.(?:py|c|cc|cpp|cu|cuh|h|hpp|go|rs):|cuda:|rank:)"
                     "(?<host>" HOST "):\\d{3,8}+ {0,4}+(?::\\d{1,8}+){0,2}+\\]"}},
	{{.pattern = "\\]:\\d|The node '|rdzv.endpoint|connect to \\("},
         {.pattern = "\\[(?<host>" HOST ")\\]:\\d{2,5}+\\b|The node '(?<host>" HOST ")_\\d|"
                     "rdzv.endpoint[ =:]{1,8}+(?<host>" HOST ")|connect to \\((?<host>" HOST
                     "), \\d"}},
	{{.pattern = "://"},
         {.pattern =
                  "\\b(?:https?|wss?|tcp|grpc|ssh|s?ftp|redis|etcd|mysql|postgres(?:ql)?|mongodb)"
                  "://(?:[^\\s/@]{1,400}+@)?(?<site>" HOST ")"}},
	{{.pattern = "\\.\\d{1,3}+\\.\\d{1,3}+\\.\\d"},
         {.pattern = START "(?<address>(?:" OCTET "\\.){3}" OCTET ")(?!\\w|\\.\\d)"}},
	{{.pattern = "::[0-9a-fA-F]{1,4}+\\b|:[0-9a-fA-F]{1,4}+(?::[0-9a-fA-F]{1,4}+){4}"},
         {.pattern = "(?<![\\w:.])(?:(?<secret>[0-9a-fA-F]{2}(?::[0-9a-fA-F]{2}){5})|"
                     "(?!\\d++::\\d++(?!:))(?<ipv6>[23fF][0-9a-fA-F]{3}(?::[0-9a-fA-F]{0,4}+){2,7}+"
                     "))(?![\\w:])"}},
};

/* "nvidia-curand-cu12==10.3.5.147" */
static bool is_a_version(struct span line, struct span number)
{
	static struct fixed_regex announced = {
		.pattern = "(?i)(?:version|release|==|(?:nvidia|cudnn|cublas|cufft|curand|cusolver|"
			   "cusparse|tensorrt|opencv)[\\w-]*+)[^\\w/@]*+$"};
	struct span before = span_between(line.at, number.at);
	struct span after = span_between(span_end(number), span_end(line));

	if (span_starts(after, "<") ||
	    (span_starts(after, ":") && span_number(span_skip(after, 1), 0)) ||
	    span_ends(before, "//") || span_ends(before, "@"))
		return false;
	return number.at[1] == '.' ||
	       fixed_match(&announced,
	                   span_skip(before, before.len - MIN(before.len, LOOKED_BACK)));
}

static bool is_ipv6(struct span text)
{
	char copy[INET6_ADDRSTRLEN] = "";
	struct in6_addr address;

	memcpy(copy, text.at, MIN(text.len, sizeof(copy) - 1));
	return inet_pton(AF_INET6, copy, &address) == 1 && strpbrk(copy, "0123456789");
}

static bool is_public(struct span site)
{
	static struct fixed_regex known = {
		.pattern =
			"(?:^|\\.)(?:(?:github|githubusercontent|nvidia|amd|anaconda|stackoverflow)"
			"\\.com|"
			"(?:pytorch|python|pypi|tensorflow|numpy|arxiv|apache|open-mpi)\\.org|"
			"(?:wandb|vllm|lightning|deepspeed)\\.ai|(?:readthedocs|github|ray)\\.io|"
			"huggingface\\.co|hf\\.co)$"};

	return fixed_match(&known, site) != NULL;
}

static bool holds_up(struct private_name private_name, struct span line)
{
	switch (private_name.kind) {
	case PRIVATE_ADDRESS:
		return !is_a_version(line, private_name.name);
	case PRIVATE_IPV6:
		return is_ipv6(private_name.name);
	case PRIVATE_HOST:
	case PRIVATE_SITE:
		return !is_public(private_name.name);
	default:
		return true;
	}
}

static struct span line_around(struct span text, const char *at)
{
	const char *before = memrchr(text.at, '\n', (size_t)(at - text.at));
	const char *after = memchr(at, '\n', (size_t)(span_end(text) - at));

	return span_between(before ? before + 1 : text.at, after ? after : span_end(text));
}

struct search {
	void (*found)(void *listener, struct private_name private_name);
	void *listener;
};

static void search_line(struct rule *rule, struct span line, const struct search *search)
{
	const struct regex *match;

	for (struct span rest = line; rest.len && (match = fixed_match(&rule->pattern, rest));) {
		struct span whole = regex_group(match, 0);

		for (enum privacy kind = 0; kind < PRIVACY_KINDS; kind++) {
			struct private_name private_name = {
				kind, regex_named(match, group_names[kind]), whole};

			/* A full stop ends the sentence, not the name. */
			while (span_ends(private_name.name, "."))
				private_name.name.len--;
			if (private_name.name.len && holds_up(private_name, line))
				search->found(search->listener, private_name);
		}
		rest = span_between(span_end(whole), span_end(line));
	}
}

void private_names_find(struct span text,
                        void (*found)(void *listener, struct private_name private_name),
                        void *listener)
{
	const struct search search = {found, listener};

	for (struct rule *rule = rules; rule < rules + ARRAY_SIZE(rules); rule++) {
		const struct regex *hint;

		for (struct span rest = text;
		     rest.len && (hint = fixed_match(&rule->hint, rest));) {
			struct span line = line_around(rest, regex_group(hint, 0).at);

			search_line(rule, line, &search);
			rest = span_skip(rest, (size_t)(span_end(line) - rest.at) + 1);
		}
	}
}
