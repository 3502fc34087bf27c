# Checks that includes point one way, and that ncurses and CUDA stay in their folders.
BEGIN {
	count = split("base kb log scan timeline hang machine diagnose guide incident report " \
	              "archive run jobs compare ui cli", order)
	for (i = 1; i <= count; i++)
		level[order[i]] = i
	# The helper stands beside diagnose: it sees snapshots, and nothing sees it.
	level["snapshot_helper"] = level["diagnose"]
}

function refuse(why) {
	printf "%s:%d: %s\n", FILENAME, FNR, why
	failed = 1
}

FNR == 1 {
	split(FILENAME, part, "/")
	home = part[1] == "src" ? part[2] : part[1]
}

!(home in level) || !/^#include/ { next }

$2 ~ /curses|<term\.h/ && home != "ui" { refuse("only ui/ may touch ncurses") }
$2 ~ /^<(cuda|nvml)/ && home != "snapshot_helper" { refuse("only src/snapshot_helper/ may touch CUDA") }

$2 ~ /^"/ {
	split($2, part, /["\/]/)
	used = part[2]
	if (!(used in level))
		refuse("an include names its folder, as in \"base/buf.h\"")
	else if (used != home && (level[used] >= level[home] || used == "snapshot_helper"))
		refuse(home " may not include " used)
}

END { exit failed }
