/* Tells the user what was left out. docs/limits.md lists the same. */
#include "incident/incident.h"
#include "scan/parser.h"

void incident_note_limits(struct incident *incident, const struct trace *trace)
{
	struct kb_strings warnings = kb_warnings(incident->kb);

	vec_each (log, &incident->logs)
		if (source_damage(*log))
			incident_notice(incident, "'%s': %s; the text before that was read",
			                source_name(*log), source_damage(*log));
	if (trace->events_folded_coarsely)
		incident_notice(incident,
		                "over %d different errors: later ones of one type and entry are "
		                "counted together",
		                TRACE_DISTINCT_EVENTS);
	if (trace->events_dropped)
		incident_notice(incident, "over %d kinds of error: further new kinds were left out",
		                TRACE_MOST_EVENTS);
	if (trace->chain_shortened)
		incident_notice(
			incident,
			"a chain of over %d exceptions: its later links are shown side by side",
			TRACE_LONGEST_CHAIN);
	if (trace->stack_shortened)
		incident_notice(incident, "a stack of over %d frames: its middle is left out",
		                TRACE_MOST_FRAMES);
	if (trace->message_shortened)
		incident_notice(incident,
		                "a message of over %d lines is shortened; the log has the rest",
		                MOST_MESSAGE_LINES / 2);
	if (trace->streams_overflowed)
		incident_notice(incident,
		                "over %d processes print at once: some tracebacks are cut off",
		                MOST_STREAMS);
	if (trace->overlong.line)
		incident_notice(incident,
		                "'%s': line %llu is over %d MiB long; of such lines only that much "
		                "and the end are read",
		                source_name(incident->logs.items[trace->overlong.file]),
		                (unsigned long long)trace->overlong.line, TRACE_LONGEST_LINE >> 20);
	if (trace->ranks_seen.len == RANGESET_MOST_RANGES)
		incident_notice(
			incident,
			"the ranks form over %d separate ranges: lists of them are incomplete",
			RANGESET_MOST_RANGES);
	if (trace->exits.len == TRACE_MOST_EXITS)
		incident_notice(incident,
		                "only the first %d rows of launchers' summaries were read",
		                TRACE_MOST_EXITS);
	if (trace->collectives.len == TRACE_MOST_COLLECTIVES)
		incident_notice(incident,
		                "only the first %d positions in the collectives were compared",
		                TRACE_MOST_COLLECTIVES);
	if (trace->stacks.overflowed)
		incident_notice(incident,
		                "over %d dumped stacks, or %d MiB of them: some are left out",
		                STACKS_MOST_PROCESSES, STACKS_MOST_BYTES >> 20);
	if (trace->flights.overflowed)
		incident_notice(incident, "the flight recorders hold too many different calls: not "
		                          "all were compared");
	vec_each (warning, &warnings)
		incident_notice(incident, "%s", *warning);
}
