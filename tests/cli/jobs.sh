#!/usr/bin/env bash
# Telling jobs apart from the ranks of one job, and inquest jobs.
. "$(dirname "$0")/../lib.sh"

OOM='torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB'
ECC='RuntimeError: CUDA error: uncorrectable ECC error encountered'
DONE=$'step 1 loss 3.2\nstep 2 loss 3.1\nTraining finished'

# put TEXT FILE...
put() {
	local file

	for file in "${@:2}"; do
		mkdir -p "$(dirname "$file")"
		printf '%s\n' "$1" >"$file"
	done
}

# expect_jobs FOLDER SIZES: how many files each of its jobs has, in the order of their names.
expect_jobs() {
	run inquest jobs --json "$1"
	expect_json '.jobs | sort_by(.name) | map(.files | length) | join(" ")' "$2"
}

expect_several() {
	expect_jobs "$@"
	run inquest report "$1"
	expect_out 'the folder holds'
}

expect_one_incident() {
	run inquest report --json "$1"
	expect_json '[.notices[] | select(test("jobs"))]' '[]'
}

five_jobs() {
	put $'Running on gpu-b03\nstep 120/500 loss 2.1\n'"$OOM" logs/slurm-101.out
	put $'Traceback (most recent call last):\n  File "train.py", line 9, in <module>\nKeyError: 7' logs/slurm-102.out
	put "$ECC" logs/slurm-103.out
	put "$DONE" logs/slurm-104.out
	put $'step 4 loss 1.1\nstep 5 loss 1.0' logs/slurm-105.out
	for n in 1 2 3 4 5; do touch -d "2024-03-0$n" "logs/slurm-10$n.out"; done
}

test_each_job_has_the_verdict_that_it_gets_alone() {
	local n=0 log

	mkdir logs
	for log in "$ROOT"/tests/cli/{advice,layouts}/*.log "$ROOT"/src/archive/examples/*.log; do
		cp "$log" "logs/slurm-$((++n)).out"
	done
	inquest jobs --json logs | jq -c '.jobs | sort_by(.files)[] | [.outcome, .verdict]' >together
	for log in logs/*; do inquest report --json "$log"; done | jq -c '[.outcome, .verdict]' >alone
	expect_equal "$(wc -l <together)" "$n"
	diff alone together
}

test_the_text_has_a_row_for_each_job_with_the_latest_first() {
	five_jobs
	run inquest jobs logs
	expect_out '5 jobs: 3 failed, 1 cut off, 1 finished' \
		'2024-03-01  slurm-101  failed    gpu-b03  step 120/500  '
	expect_equal "$(grep -o 'slurm-10.' "$OUT" | xargs)" 'slurm-105 slurm-104 slurm-103 slurm-102 slurm-101'
}

test_a_report_on_the_folder_covers_the_latest_failed_job() {
	five_jobs
	run inquest report --json logs
	expect_json '.verdict | [.category, .file]' '["hardware","logs/slurm-103.out"]'
	run inquest report logs
	expect_out '5 jobs, of which 3 failed' slurm-103.out
}

test_named_files_stay_one_incident_with_a_notice() {
	five_jobs
	run inquest report --json logs/*
	expect_json '[.events[].file] | unique | length' 3
	expect_out 'these logs are of 5 different jobs'
}

test_schedulers_ids_arrays_and_streams() {
	put "$OOM" slurm/slurm-7_{0,1}.{out,err} slurm/.old/slurm-6.out
	expect_several slurm '1 2 2'
	put "$OOM" named/{out/train-81234.out,err/train-81234.err} named/out/eval_81240_{1,2}.out
	expect_several named '2 1 1'
	put "$OOM" pbs/train.sh.{o,e}{812,813} pbs/814.head01.{OU,ER} pbs/sweep.o815.{1,2}
	expect_several pbs '2 1 1 2 2'
	put "$OOM" lsf/lsf.{812,813}.{out,err}
	expect_several lsf '2 2'
	put "$OOM" submitit/{812,813_0,813_1}_{0,1}_log.{out,err}
	expect_several submitit '4 4 4'
	put "$OOM" pairs/{train,eval}.{out,err}
	expect_several pairs '2 2'
	put "$OOM" folders/{81234,81235}/rank{0,1}.log
	expect_several folders '2 2'
}

test_the_folders_of_runs() {
	put "$OOM" wandb/run-20250314_0{8,9}0000-k3x9a1bq/files/output.log wandb/debug{,-internal}.log
	ln -s run-20250314_090000-k3x9a1bq wandb/latest-run
	expect_several wandb '1 1'
	put "$OOM" outputs/2025-03-14/0{8,9}-00-00/{main.log,eval.log,.hydra/config.yaml}
	expect_several outputs '2 2'
	put "$OOM" tune/trial_{a,b}_rank=8/error.txt
	put '{}' tune/trial_{a,b}_rank=8/params.json
	expect_several tune '2 2'
}

test_a_jobs_id_joins_its_output_its_snapshot_and_the_folder_of_inquest_run() {
	put "$OOM" logs/slurm-{77,78}.out logs/inquest-{77,79}/inquest-run-{1,2}/job.log
	cp "$ROOT/tests/screen/data/node.json" logs/slurm-78.json
	put '{"accuracy": 0.9}' logs/slurm-77.json
	expect_several logs '3 2 2'
	expect_one_incident logs/inquest-77
	expect_jobs logs/inquest-77 2
}

test_the_text_of_a_file_says_whose_it_is() {
	put "$DONE" logs/inference-{6413,6414}.out
	put "$OOM" logs/inference.err
	put $'SLURM_JOB_ID=6413\n'"$ECC" logs/custom.log
	touch -d '3 days ago' logs/inference-6413.out logs/custom.log
	run inquest jobs --json logs
	expect_json '.jobs | map(.files) | sort' \
		'[["logs/custom.log","logs/inference-6413.out"],["logs/inference-6414.out","logs/inference.err"]]'
}

test_the_ranks_of_one_job_stay_together() {
	local folder

	put "$OOM" ranks/rank{0..7}.log ranks/train.log paddle/log/{workerlog.{0..3},default.gpu.log} \
		torchrun/none_k3x9a1bq/attempt_{0,1}/{0,1}/std{out,err}.log nodes/node{01..06}.{out,err} \
		tasks/81234-{0..5}.out pids/worker-{41234,41235}.out steps/slurm-812{,.0,.1}.out
	put "$OOM" padded/000{1,2,3}.out numbered/node-{1234,1235}.out own/rank{0_41234,1_41235}.log \
		pods/train-{master-0,worker-0,worker-1}.log kept/{job.log,.earlier/1/job.log}
	touch -d '3 days ago' kept/.earlier/1/job.log ranks/rank3.log ranks/train.log paddle/log/workerlog.2 nodes/node02.*
	for n in 0 1 2 3 4; do
		put "[rank$n]: $OOM" "array/train_81234_$n.out" "named/$(tr 0-4 a-e <<<"$n")lpha.log" \
			"processes/train_4123$n.log" "hosts/$(tr 0-4 a-e <<<"$n")x/train.log"
	done
	for folder in *; do
		expect_one_incident "$folder"
		run inquest jobs --json "$folder"
		expect_json '.jobs | length' 1
	done
}

test_one_job_with_a_run_folder_of_wandb_stays_one_incident() {
	put "$OOM" job/slurm-812.out job/wandb/run-20250314_080000-k3x9a1bq/files/output.log job/dmesg.txt
	expect_one_incident job
}

test_logs_without_ids_are_several_only_on_evidence() {
	put "$OOM" logs/{train,eval}.log hosts/gpu-{a,b}01.{out,err}
	expect_one_incident hosts
	expect_one_incident logs
	touch -d '2 days ago' logs/eval.log
	expect_several logs '1 1'
	put "$OOM" dated/train_2025031{4,5}_080000.log sweep/lr{1..4}/train.log
	expect_several dated '1 1'
	run inquest report sweep
	expect_out 'may be of 4 different jobs'
}

test_a_site_can_add_a_pattern() {
	put "$OOM" logs/Q{7,8}-{a,b}.log
	put $'table: jobs\nrows:\n  - {kind: id, pattern: \'/Q(?<id>\\d+)-\', sample: /Q7-a.log}' site/jobs.yaml
	INQUEST_KB=site expect_several logs '2 2'
}

test_an_unreadable_file_costs_only_its_own_row() {
	five_jobs
	cp "$(command -v sh)" logs/slurm-106.out
	cp "$(command -v sh)" logs/a.out
	ln -s nowhere logs/slurm-107.out
	: >logs/slurm-108.out
	mkfifo logs/slurm-109.out
	run inquest jobs logs
	expect_status 0
	expect_out '8 jobs: 3 failed, 1 cut off, 2 unreadable, 1 finished, 1 empty' 'binary file'
	run inquest jobs --json logs
	expect_json '.jobs[] | select(.name == "slurm-107") | [.outcome, .verdict, .files, (.error | test("No such"))]' \
		'[null,null,["logs/slurm-107.out"],true]'
}

# The limit on processor time ends the process that reads the endless job, and no other.
test_a_reader_that_dies_costs_only_its_own_row() {
	need zstd
	five_jobs
	seq -f 'RuntimeError: broken in %g ways' 200000 | zstd -q >piece
	for _ in {1..400}; do cat piece; done >logs/slurm-106.out.zst
	run bash -c 'ulimit -c 0 -t 2; exec inquest jobs logs'
	expect_out '6 jobs: 3 failed, 1 cut off, 1 unreadable, 1 finished' 'not read: '
}

test_names_stay_text() {
	put "$OOM" logs/$'a\e[31m\xff"-81234.out' logs/slurm-2.out
	run inquest jobs logs
	reject_out $'\e'
	expect_jobs logs '1 1'
}

test_a_node_stands_out_only_for_what_a_node_can_cause() {
	for n in {10..49}; do put "Running on node$((n % 4))"$'\n'"$DONE" "logs/slurm-$n.out"; done
	put $'Running on node7\nRuntimeError: CUDA error: an illegal memory access was encountered' logs/slurm-5{0..4}.out
	put $'Running on node8\nTraceback (most recent call last):\n  File "a.py", line 9, in f\nNameError: name \'x\' is not defined' logs/slurm-6{0..7}.out
	put $'Running on node9\n'"$ECC" logs/slurm-7{0,1}.out
	put $'Running on node1\n'"$ECC" logs/slurm-80.out
	run inquest jobs --json logs
	expect_json .suspect_hosts '["node7","node9"]'
	run inquest jobs logs
	expect_out 'Suspect node node9: 2 of its 2 jobs failed, 2 from hardware faults.'
}

test_the_first_node_of_many_is_not_blamed_for_a_far_rank() {
	put $'Running on node1\n[rank1]: '"$ECC" logs/slurm-1.out
	put $'Running on node1\n[rank27]: '"$ECC" logs/slurm-2.out
	run inquest jobs --json logs
	expect_json '[(.jobs | sort_by(.name)[].host), .suspect_hosts]' '["node1",null,[]]'
}

test_since_keeps_the_recent_jobs_of_a_folder() {
	five_jobs
	touch -d '3 hours ago' logs/slurm-102.out
	run inquest jobs --json --since 4h logs
	expect_json '[.jobs[].name]' '["slurm-102"]'
	run inquest jobs --since 2h logs
	expect_out '0 jobs'
}

test_bad_arguments_are_named() {
	mkdir empty
	run inquest jobs
	expect_error 'name a folder'
	run inquest jobs nowhere
	expect_error "cannot read 'nowhere'"
	run inquest jobs empty
	expect_error "found no job's log in 'empty'"
	run inquest jobs --since yesterday
	expect_error "'yesterday' is not an age"
	run env PATH="$BUILD" inquest jobs --since 2d
	expect_error 'sacct: not installed'
}

run_tests
