#include "ui/widgets/words.h"

#include <ctype.h>
#include <time.h>

#include "base/text.h"

enum style role_style(enum role role)
{
	static const enum style styles[] = {
		[ROLE_ROOT] = STYLE_BAD,          [ROLE_ECHO] = STYLE_ECHO,
		[ROLE_SECONDARY] = STYLE_CAUTION, [ROLE_WRAPPER] = STYLE_ACCENT,
		[ROLE_VICTIM] = STYLE_CAUTION,    [ROLE_HANDLED] = STYLE_GOOD,
		[ROLE_WARNING] = STYLE_MUTED,
	};

	return styles[role];
}

void row_add_role(struct row *row, enum role role)
{
	char *name = arena_strdup(frame_arena(), role_name(role));

	for (char *letter = name; *letter; letter++)
		*letter = (char)toupper((unsigned char)*letter);
	if (role == ROLE_ROOT)
		row_addf(row, STYLE_BADGE_BAD, " %s ", name);
	else
		row_add(row, role_style(role), name);
}

const char *telling_part(const struct node *node)
{
	enum { LONGEST_LEAD_IN = 24 };
	const char *message = node->message;

	for (size_t i = 0; node->entry && i < node->entry->patterns.len; i++) {
		struct regex *match =
			kb_pattern_match(&node->entry->patterns.items[i], span_of(message));
		const char *found = match ? regex_group(match, 0).at : NULL;

		for (const char *at = found; at && found - at <= LONGEST_LEAD_IN; at--)
			if (at == message ||
			    (at - message > 1 && at[-1] == ' ' && strchr(":]).", at[-2])))
				return at;
		if (found)
			return found;
	}
	return message;
}

struct row step_title(const struct guide_step *step, enum style style)
{
	struct row row = {0};

	row_add_prose(&row, style, span_of(step->title));
	if (step->title[0] >= 'a' && step->title[0] <= 'z' &&
	    strcspn(step->title, "_.ABCDEFGHIJKLMNOPQRSTUVWXYZ") >= strcspn(step->title, " "))
		row.items[0].character -= 'a' - 'A';
	return row;
}

void row_add_frame(struct row *row, const struct frame *frame, enum style style)
{
	if (frame->file)
		row_add(row, style, text_basename(frame->file));
	if (frame->file && frame->line)
		row_addf(row, style, ":%d", frame->line);
	if (frame->function)
		row_addf(row, STYLE_MUTED, "%s%s", frame->file ? " " : "", frame->function);
}

struct row severity_mark(enum severity severity)
{
	static const struct {
		enum style style;
		const char *mark;
	} marks[] = {
		[FINDING_PROBLEM] = {STYLE_ALARM, "✗ "},
		[FINDING_CAUTION] = {STYLE_CAUTION, "! "},
		[FINDING_UNKNOWN] = {STYLE_MUTED, "? "},
		[FINDING_FINE] = {STYLE_GOOD, "✓ "},
	};

	return row_of(marks[severity].style, marks[severity].mark);
}

void row_add_state(struct row *row, enum state state)
{
	row_add(row,
	        state == STATE_FIXED  ? STYLE_GOOD
	        : state == STATE_OPEN ? STYLE_CAUTION
	                              : STYLE_MUTED,
	        state_name(state));
}

static const char *look_up(const char *const (*pairs)[2], size_t count, const char *word)
{
	for (size_t i = 0; word && i < count; i++)
		if (strcmp(pairs[i][0], word) == 0)
			return pairs[i][1];
	return NULL;
}

const char *owner_text(const char *owner)
{
	static const char *const texts[][2] = {{"code", "in the code"},
	                                       {"data", "in the data"},
	                                       {"environment", "in the set-up"},
	                                       {"machine", "in the machine"}};

	return look_up(texts, ARRAY_SIZE(texts), owner);
}

const char *retry_text(const char *retry)
{
	static const char *const texts[][2] = {{"yes", "a retry may work"},
	                                       {"no", "a retry won't help"},
	                                       {"elsewhere", "retry elsewhere"}};

	return look_up(texts, ARRAY_SIZE(texts), retry);
}

static const char *for_this_frame(struct buf *text)
{
	const char *kept = arena_span(frame_arena(), buf_span(text));

	buf_release(text);
	return kept;
}

const char *ranks_text(const struct rangeset *ranks)
{
	struct buf text = {0};

	buf_addf(&text, "rank%s ", plural(rangeset_count(ranks)));
	rangeset_format(ranks, &text);
	return for_this_frame(&text);
}

const char *size_text(double bytes)
{
	struct buf text = {0};

	text_add_size(&text, bytes);
	return for_this_frame(&text);
}

const char *date_text(int64_t time)
{
	time_t seconds = (time_t)time;
	struct tm local;
	char text[32];

	if (!localtime_r(&seconds, &local) || !strftime(text, sizeof(text), "%F %R", &local))
		return "unknown";
	return arena_strdup(frame_arena(), text);
}

const char *log_name(const struct incident *incident, uint32_t file)
{
	const char *path = file < incident->logs.len ? source_name(incident->logs.items[file]) : "";
	const char *name = text_basename(path);

	if (strcmp(path, "-") == 0)
		return "piped input";
	/* Launchers write 0/stderr.log, 1/stderr.log and so on. */
	for (size_t other = 0; other < incident->logs.len && name > path; other++) {
		if (other == file ||
		    strcmp(name, text_basename(source_name(incident->logs.items[other]))) != 0)
			continue;
		for (name--; name > path && name[-1] != '/';)
			name--;
		break;
	}
	return name;
}

const char *place_text(const struct incident *incident, struct place at)
{
	if (!at.line)
		return "snapshot";
	if (incident->logs.len > 1)
		return arena_printf(frame_arena(), "%s:%llu", log_name(incident, at.file),
		                    (unsigned long long)at.line);
	return arena_printf(frame_arena(), "line %llu", (unsigned long long)at.line);
}
