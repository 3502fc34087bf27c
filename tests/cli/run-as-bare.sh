#!/usr/bin/env bash
# inquest run against no inquest at all. Each scene is a script in which $RUN stands before the job.
# It is played both ways, and must give the same output, files and status.
# shellcheck source=tests/cli/run/lib.sh disable=SC2016 # scenes expand their own variables
. "$(dirname "$0")/run/lib.sh"

export UNTIL_GO

await() {
	until [ -e "$1" ]; do sleep 0.02; done
}
export -f await

# The scene's own output, its status, and every file but the evidence.
play_scene() {
	set -m # so that a job in the background has a group of its own, and no signal ignored
	(eval "$SCENE") 2>/dev/null
	echo "status $?"
	find . -name 'inquest-*' -prune -o -type f -print0 | sort -z | xargs -0r cksum
}
export -f play_scene

# same SCENE [EXPECTED]: the scene's output also starts with that, which shows that it did its part.
# With DISK=SIZE it is played on a disk of that size.
same() {
	local way

	export SCENE=$1 RUN
	for way in bare run; do
		RUN=
		[ "$way" = bare ] || RUN='inquest run --'
		rm -rf "$way" && mkdir "$way"
		if [ "${DISK:-}" ]; then
			(cd "$way" && on_small_disk "$DISK" 'timeout 60 bash -c play_scene') >"$way.result"
		else
			(cd "$way" && timeout 60 bash -c play_scene) >"$way.result"
		fi </dev/null || fail "timed out ($way): $1"
	done
	diff bare.result run.result >&2 || fail "differs under inquest run: $1"
	[[ $(xargs <run.result) == "${2:-}"* ]] || fail "not '$2': $1" "$(cat run.result)"
}

test_output_and_status() {
	head -c 3000000 /dev/urandom >noise
	same '$RUN cat ../noise >out'
	same '$RUN sh -c "cat >&2" <../noise 2>out'
	same '$RUN cat ../noise | { sleep 0.3; cksum; }'
	same '$RUN sh -c "printf a; printf b >&2; printf c" >out 2>&1; cat out' abc
	same 'echo before >out; $RUN echo during >>out; echo after >>out'
	same '$RUN sh -c "echo a >/dev/stdout; echo b >/dev/stderr" 2>&1 | cat' 'a b'
	same '$RUN sh -c "exit 3"' 'status 3'
	same '$RUN sh -c "kill -SEGV \$\$"' 'status 139'
	same '$RUN no-such-program' 'status 127'
}

test_streams_that_are_closed() {
	same '$RUN /bin/echo a >&-' 'status 1'
	same '$RUN cat <&-' 'status 1'
	same '$RUN sh -c "echo a >&2 || echo refused" 2>&-' refused
	same '$RUN /bin/echo a 1</dev/null' 'status 1'
	same '$RUN sh -c "exec >&-; $UNTIL_GO" | { cat; touch go; }' 'status 0'
	same '{ yes; touch go; } | $RUN sh -c "exec <&-; $UNTIL_GO"' 'status 0'
}

test_readers_that_leave_or_stall() {
	same '$RUN yes | head -n 1; echo ${PIPESTATUS[0]}' 'y 141'
	same 'trap "" PIPE; $RUN yes | head -n 1; echo ${PIPESTATUS[0]}' 'y 1'
	same '{ await go; $RUN /bin/echo a; echo $? >status; } | { exec <&-; touch go; }; cat status' 141
	same '$RUN sh -c "touch up; $UNTIL_GO; sleep 0.5; /bin/echo a" | { await up; exec <&-; touch go; }
		echo ${PIPESTATUS[0]}' 141
	same '{ $RUN sh -c "seq 300000 & sleep 0.3; echo word >&2; wait" 2>&3 | { await go; wc -l >count; }; } 3>&1 |
		{ head -n 1; touch go; }' word
}

test_lines_of_jobs_that_share_a_pipe_stay_whole() {
	same 'for word in aaaaaaaaaaaa bbbbbbbbbbbbbbbbbb; do
		$RUN bash -c "for i in {1..20000}; do echo $word; done" &
	done | { sleep 0.5; sort; } | uniq -c' '20000 aaaaaaaaaaaa 20000 b'
}

test_daemons() {
	same 'echo $($RUN sh -c "($UNTIL_GO) >/dev/null & echo a"); touch go; sleep 0.2' a
	same 'echo $($RUN sh -c "($UNTIL_GO) 2>/dev/null & echo a >&2" 2>&1 >/dev/null); touch go; sleep 0.2' a
	same '{ $RUN sh -c "($UNTIL_GO; echo late) &"; touch go; } | cat' late
}

test_outputs_that_fail() {
	same '$RUN /bin/echo a >/dev/full' 'status 1'
	same '$RUN sh -c "echo a || echo refused >&2" 2>&1 >/dev/full | tail -n 1' refused
	same 'ulimit -f 100; trap "" XFSZ; $RUN seq 900000 >out' 'status 1'
}

test_a_disk_that_the_job_needs_all_of() {
	need_mounts
	DISK=4m same '$RUN sh -c "yes step 1 | head -c 4M" >out' 'status 0'
	DISK=4m same '$RUN sh -c "seq 300000; head -c 4M /dev/zero >checkpoint" >/dev/null' 'status 0'
	DISK=4m same '$RUN sh -c "seq 300000; cat /dev/zero >checkpoint" >/dev/null' 'status 1'
}

test_a_disk_that_is_full() {
	need_mounts
	local fill='cat /dev/zero >filler;'

	export DISK=1m
	same '$RUN yes >out' 'status 1'
	same '$RUN seq 900000 >out' 'status 1'
	same "$fill"' $RUN /bin/echo a >out' 'status 1'
	same "$fill"' $RUN sh -c "while echo a; do sleep 0.02; done; exit 7" >out' 'status 7'
	same '$RUN sh -c "seq 900000; touch survived" >out' 'status 0'
	same "$fill"' $RUN sh -c "while echo a; do sleep 0.02; done; rm filler; sleep 1; echo b" >out
		echo $? $(tail -n 1 out); rm out' '0 b'
}

test_python_on_a_disk_that_is_full() {
	need_mounts
	need python3
	cat >job.py <<-'EOF'
		import os, sys, time
		try:
		    while True:
		        print("a" * 999)
		except OSError:
		    os.remove("filler")
		time.sleep(1)
		print("\nb")
		sys.exit(7)
	EOF
	DISK=1m same 'head -c 900k /dev/zero >filler; $RUN python3 -u ../../job.py >out
		echo $? $(tail -n 1 out); rm out' '7 b'
}

test_every_signal_arrives_once() {
	need perl
	cat >job.pl <<-'EOF'
		use POSIX;
		$| = 1;
		for my $number (grep { $_ != 9 && $_ != 19 } 1 .. 31, SIGRTMIN .. SIGRTMAX) {
			sigaction($number, POSIX::SigAction->new(sub { print "$number\n" }));
		}
		print "ready\n";
		select(undef, undef, undef, 0.02) until -e "go";
	EOF
	for target in '$!' '-$!'; do
		same 'set -m; mkfifo lines; $RUN perl ../job.pl >lines & exec <lines; read -r; echo "$REPLY"
			for number in {1..8} {10..18} {20..31} 34 35 50 64; do
				sleep 0.05; kill -$number -- '"$target"'; read -r -t 10 && echo "$REPLY"
			done; sleep 0.3; touch go; cat; wait $!' "ready $(echo {1..8} {10..18} {20..31}) 34 35 50 64 status 0"
	done
}

test_signals_that_the_job_does_not_handle() {
	for signal in TERM INT ABRT PWR RTMIN KILL; do
		same 'set -m; ulimit -c 0; $RUN sh -c "touch up; exec sleep 30" & await up; kill -'$signal' $!; wait $!; echo $?'
	done
	same 'set -m; $RUN sh -c "touch up; $UNTIL_GO" & await up; kill -TSTP $!
		until grep -q "^State:.T" /proc/$!/status; do sleep 0.02; done
		touch go; kill -CONT $!; while kill -0 $!; do sleep 0.02; done; echo resumed' resumed
	same 'trap "echo told" USR1; $RUN sh -c "kill -USR1 \$PPID; sleep 0.5"; true' told
}

run_tests
