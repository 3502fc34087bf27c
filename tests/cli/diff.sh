#!/usr/bin/env bash
# inquest diff.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

GOOD=$ROOT/tests/cli/diff/good.log BAD=$ROOT/tests/cli/diff/bad.log
CHANGES='[.changes[] | "\(.name) \(.good)>\(.bad)"] | join("; ")'

# pair GOOD_START BAD_START [BAD_END]: compares two runs that begin so. The bad one runs out of memory.
pair() {
	{ printf '%b\n' "$1" && tail -n 3 "$GOOD"; } >good.log
	{ printf '%b\n' "$2" && if [ $# = 3 ]; then printf '%b\n' "$3"; else tail -n 4 "$BAD"; fi; } >bad.log
	run inquest diff --json good.log bad.log
	expect_status 0
}

raising() {
	printf 'Traceback (most recent call last):\n  File "train.py", line 9, in <module>\n    f()\n%b' "$1"
}

test_the_longer_sequence_comes_first_and_becomes_the_cause() {
	run inquest diff --json "$GOOD" "$BAD"
	expect_json '[.schema, .explained_by, (.changes[0] | .kind, .name, .good, .bad)]' '[1,"seq_len","settings","seq_len","2048","8192"]'
	expect_json '[.changes[] | select(.name | test("^(torch|host)$")) | .good, .bad]' '["2.4.1+cu121","2.5.1+cu124","gpu-a12","gpu-b03"]'
	expect_json '.bad.verdict.next_steps[0] | contains("Set seq_len back to 2048")' true
	expect_json '.changes | length' 5
}

test_the_manual_shows_what_it_prints() {
	cp "$GOOD" "$BAD" .
	run inquest diff good.log bad.log
	sed -n '/^GOOD  /,/^```/p' "$ROOT/docs/diff.md" | sed '$d' | expect_out_is
}

test_settings_are_read_in_the_forms_that_jobs_print() {
	for form in "Namespace(lr=0.1, depth_of=N, data='a b')" "{'lr': 0.1, 'depth_of': N}" '  "depth_of": N,' \
		'depth_of: N' 'depth_of ........ N' 'lr: 0.1, depth_of: N' '+ python train.py --depth-of N' \
		'2025-03-14 08:00:00,123 - INFO - depth_of = N'; do
		pair "${form/: N/: 4}" "${form/: N/: 8}"
		[[ $form == *': N'* ]] || pair "${form%N*}4${form##*N}" "${form%N*}8${form##*N}"
		expect_json "$CHANGES" 'depth_of 4>8'
	done
}

test_seeds_and_output_paths_come_last() {
	pair 'seed=1 output_dir=runs/a dropout=0.1 batch_size=8 lr=1e-4' 'seed=2 output_dir=runs/b dropout=0.2 batch_size=32 lr=0.0001'
	expect_json '[.changes[] | .name, .bearing]' '["batch_size","likely","dropout","possible","seed","routine","output_dir","routine"]'
}

test_the_same_changes_rank_otherwise_for_a_nan() {
	pair 'batch_size=8 lr=0.001' 'batch_size=32 lr=0.1' "$(seq -f 'step %g loss 2.5' 1 5)\n$(seq -f 'step %g loss nan' 6 30)"
	expect_json '[.changes[0].name, .explained_by]' '["lr","lr"]'
}

test_a_change_that_saves_memory_explains_no_lack_of_it() {
	pair 'batch_size=32 gradient_checkpointing=False' 'batch_size=8 gradient_checkpointing=True'
	expect_json .explained_by null
}

test_a_change_does_not_outweigh_proof_of_another_cause() {
	pair 'batch_size=8 a=1' 'batch_size=32 a=1' "$(cat "$ROOT/tests/cli/retry/oomother.log")"
	expect_json '[.explained_by, .bad.verdict.retry]' '[null,"elsewhere"]'
}

test_the_package_that_failed_goes_before_other_versions() {
	pair 'torch 2.4.1 transformers 4.44.0' 'torch 2.5.1 transformers 4.46.0' \
		"$(raising "ImportError: cannot import name 'AdamW' from 'transformers' (/v/site-packages/transformers/__init__.py)")"
	expect_json '[.changes[].name]' '["transformers","torch"]'
}

test_a_value_that_the_error_names_comes_first() {
	pair 'epochs=3 data=sets/v1' 'epochs=4 data=sets/v2' "$(raising "FileNotFoundError: [Errno 2] No such file or directory: 'sets/v2'")"
	expect_json '.changes[0] | [.name, .bearing]' '["data","likely"]'
}

test_a_setting_is_unset_only_where_its_list_is_printed() {
	pair '+ python train.py --lr 1 --epochs 2 --gradient-checkpointing' '+ python train.py --lr 1 --epochs 2'
	expect_json "$CHANGES" 'gradient_checkpointing true>not set'
	expect_json .explained_by gradient_checkpointing
	pair 'lr=1 epochs=2' 'Starting'
	expect_json .changes '[]'
	pair 'lr=1' 'Starting'
	expect_json .changes '[]'
}

test_only_new_warnings_are_listed() {
	pair 'a.py:1: UserWarning: 3 files are old' 'a.py:7: UserWarning: 5 files are old\nb.py:2: UserWarning: the cache is cold'
	expect_json '[.changes[] | .kind, (.bad | test("the cache is cold"))]' '["warnings",true]'
}

test_it_shows_where_the_runs_part() {
	pair 'Reading the data\nBuilding the model\nModel is ready' 'Reading the data\nBuilding the model'
	expect_json '.parting | [.both, .good]' '["Building the model","Model is ready"]'
}

test_the_curves_share_a_scale_and_show_where_they_part() {
	seq -f 'step %g loss 1.0' 1 12 >good.log
	{ seq -f 'step %g loss 1.1' 1 4 && seq -f 'step %g loss 9.0' 5 9; } >bad.log
	run inquest diff good.log bad.log
	expect_out 'apart from value 5 on: 1 against 9' '▁▁▁▁▁▁▁▁▁▁▁▁  1 → 1' '▁▁▁▁▇▇▇▇▇  1.1 → 9'
}

test_the_last_run_of_a_log_is_compared() {
	{ sed s/8192/4096/ "$BAD" && cat "$BAD"; } >twice.log
	run inquest diff --json "$GOOD" twice.log
	expect_json '.changes[0].bad' 8192
}

test_secrets_and_escapes_do_not_come_through() {
	pair 'api_key=aaaa url=https://u:aaaa@h/x label=x' 'api_key=bbbb url=https://u:bbbb@h/x label=y\x07\x9b'
	reject_out aaaa bbbb
	run inquest diff --full good.log bad.log
	expect_out label
	reject_out $'\a'
}

test_saved_incidents_exports_and_pipes_are_sides_too() {
	good=$(inquest save "$GOOD") bad=$(inquest save "$BAD")
	inquest archive export "$bad" -o bad.inquest
	for sides in "$good $bad" "$GOOD bad.inquest" "$good -"; do
		# shellcheck disable=SC2086
		run inquest diff --json $sides <"$BAD"
		expect_json .explained_by seq_len
	done
	run inquest archive diff "$good" "$bad"
	expect_out 'Set seq_len back to 2048'
}

test_the_nearest_earlier_run_that_finished_is_found() {
	for job in 1:"$GOOD" 2:"$GOOD" 3:"$BAD" 4:"$BAD" 5:"$GOOD"; do
		cp "${job#*:}" "slurm-4${job%%:*}.out"
		touch -d "2025-03-0${job%%:*}" "slurm-4${job%%:*}.out"
	done
	run inquest diff --json slurm-44.out
	expect_json '.good.name | test("42")' true
	run inquest diff slurm-41.out
	expect_status 1
	expect_err 'no earlier run'
	run inquest diff . slurm-44.out
	expect_error 'holds 5 jobs'
}

test_a_healthy_run_can_leave_a_small_record_to_compare_with() {
	NCCL_P2P_DISABLE=1 inquest run --keep --dir monday -- sh -c "head -n 2 '$GOOD'; seq -f 'step %g loss 2.5' 50000" >/dev/null
	(($(wc -c <monday/inquest-run-1/job.log) <= 128 * 1024))
	touch -d yesterday monday/inquest-run-1/* monday/inquest-run-1 monday
	run inquest run --dir tuesday -- sh -c "cat '$BAD'; exit 1"
	run inquest diff --json tuesday
	expect_json '[.good.outcome, .explained_by]' '["finished","seq_len"]'
	expect_json '.changes[] | select(.kind == "variables") | [.name, .good, .bad]' '["NCCL_P2P_DISABLE","1","not set"]'
}

test_a_side_that_is_not_there_is_named() {
	run inquest diff nowhere.log "$BAD"
	expect_error nowhere.log
	run inquest diff "$GOOD" nowhere
	expect_error "'nowhere' is neither"
}

run_tests
