#!/usr/bin/env bash
# The first advice is the fix that the log points to. The logs in advice/ were written for this.
# shellcheck source=tests/cli/advice/lib.sh
. "$(dirname "$0")/advice/lib.sh"

SAMPLES=$ROOT/tests/cli/advice

# advise LOG...: the JSON report; a bare name is one of the samples.
advise() {
	if [[ -e $SAMPLES/$1 ]]; then
		set -- "$SAMPLES/$1" "${@:2}"
	fi
	run inquest report --json "$@"
	expect_status 0
}

expect_blame() {
	expect_json '.verdict | "\(.owner) \(.retry)"' "$*"
}

test_owner_and_retry_follow_the_leading_cause() {
	advise retry-oomother.log
	expect_blame environment elsewhere
	expect_first "free GPU"
}

test_a_job_that_a_person_stopped_is_not_retried() {
	advise retry-scancel.log
	expect_json .verdict.retry no
	advise retry-ctrlc.log
	expect_json .verdict.retry no
}

test_a_save_into_a_missing_folder_needs_the_folder() {
	advise save-missing-dir.log
	expect_first makedirs
	expect_json .lost.broken_save null
}

test_the_frames_tell_which_table_is_too_small() {
	advise hf-position.log
	expect_first Truncate "position table"
}

test_a_kill_after_some_steps_is_not_blamed_on_loading() {
	advise sigkill-midrun.log
	expect_first num_workers
	reject_out "at once"
}

test_a_sentence_is_not_called_a_key() {
	advise keyerror-sentence.log
	reject_out "The key" "Print the keys"
}

test_a_pasted_gpu_and_torch_give_the_install_command() {
	advise colleague-paste.txt
	expect_first "pip install torch==" "+cu128"
	expect_json .outcome failed
	expect_json '.facts[] | select(.name == "gpu_capability") | "\(.value) \(.line)"' "12.0 18"
	expect_json '.findings[0].text | endswith("(From colleague-paste.txt:18 and colleague-paste.txt:24.)")' true
	reject_out "An extension was built"
}

test_a_pasted_nvidia_smi_shows_who_holds_the_memory() {
	run inquest report "$SAMPLES/colleague-oom.txt"
	expect_out "pid 481516" "Use a free GPU"
	reject_out "nvidia-smi"
	advise colleague-oom.txt
	expect_json '[.facts[] | select(.name == "gpu").value] | join(",")' "NVIDIA A100-SXM4-80GB"
}

test_a_python_process_listed_before_the_failure_may_be_the_job() {
	{
		sed -n '7,$p' "$SAMPLES/colleague-oom.txt" | sed 's/vllm/python/'
		head -4 "$SAMPLES/colleague-oom.txt"
	} >job.log
	advise job.log
	expect_json '.facts[] | select(.name == "gpu_memory").value' 80
	reject_out memory-held-by-others
}

test_listings_count_beside_the_log_or_as_snapshots_and_in_the_archive() {
	sed -n 4,8p "$SAMPLES/colleague-paste.txt" >job.log
	sed -n 11,20p "$SAMPLES/colleague-paste.txt" >gpu.txt
	printf '%s\n' 'Package Version' '------- -------' 'torch   2.4.1+cu121' >pip.txt
	advise job.log gpu.txt pip.txt
	expect_first +cu128
	expect_json .outcome failed
	advise job.log --snapshot gpu.txt --snapshot pip.txt
	expect_first +cu128
	advise --redact job.log --snapshot gpu.txt --snapshot pip.txt
	expect_first +cu128
	advise --incident "$(inquest save job.log --snapshot gpu.txt --snapshot pip.txt | awk '{ print $1; exit }')"
	expect_first +cu128
}

test_a_wheel_that_dropped_an_old_gpu_is_replaced() {
	sed 's/RTX 5090/GTX 1080/; s/2.4.1+cu121/2.11.0+cu128/; s/12\.1$/12.8/; /torchvision/d' \
		"$SAMPLES/colleague-paste.txt" >job.log
	advise job.log
	expect_first "pip install torch==" +cu126
}

test_a_wandb_run_gives_its_machine_and_command() {
	mkdir -p run/files
	sed -n 4,8p "$SAMPLES/colleague-paste.txt" >run/files/output.log
	echo torch==2.4.1+cu121 >run/files/requirements.txt
	jq -n '{os: "Linux-5.15", python: "3.10.12", startedAt: "2025-03-14T08:00:00", program: "fit.py",
		args: ["--batch-size", "8"], gpu: "NVIDIA GeForce RTX 5090", gpu_count: 2,
		gpu_devices: [{memory_total: 34190917632}]}' >run/files/wandb-metadata.json
	for path in run run/files/output.log; do
		advise "$path"
		expect_first "pip install torch=="
		expect_json '.facts | from_entries | [.command_line, .arg_batch_size, .gpu_count, .gpu_memory] | join("|")' \
			"python fit.py --batch-size 8|8|2|32"
	done
}

test_a_newer_wandb_run_gives_its_gpu_and_driver() {
	mkdir -p run/files
	sed -n 4,8p "$SAMPLES/colleague-paste.txt" >run/files/output.log
	jq -n '{python: "CPython 3.12.12", startedAt: "2025-12-20T18:00:00Z", cudaVersion: "12.4",
		gpu: "NVIDIA GeForce RTX 3050 A Laptop GPU", gpu_count: 1,
		gpu_nvidia: [{memoryTotal: "4294967296", architecture: "Ada"}]}' >run/files/wandb-metadata.json
	advise run
	expect_json '.facts | from_entries | [.gpu_memory, .gpu_capability, .driver_cuda] | join("|")' "4|8.9|12.4"
}

test_a_small_neighbour_is_not_blamed_for_a_full_gpu() {
	local start="torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 139.00 GiB of which 1.00 GiB is free."
	local end="GiB is allocated by PyTorch, and 10.00 MiB is reserved by PyTorch but unallocated."

	echo "$start Of the allocated memory 125.00 $end" >job.log
	advise job.log
	expect_first "Halve the batch size"
	echo "$start Of the allocated memory 25.00 $end" >job.log
	advise job.log
	expect_first "End the other process"
}

test_another_framework_gets_no_pytorch_calls() {
	cat >job.log <<-'EOF'
		Traceback (most recent call last):
		  File "/env/lib/python3.10/site-packages/paddle/distributed/parallel.py", line 9, in init
		    group.barrier()
		OSError: (External) NCCL error(5), invalid usage. (at /paddle/paddle/phi/core/distributed/nccl_comm_context.cc:36)
	EOF
	advise job.log
	expect_first "GPU of its own"
	expect_json '.verdict.next_steps | any(test("torch|nproc"))' false
}

test_facts_are_those_of_the_failed_run_however_long_the_log() {
	{
		echo "NCCL version 2.21.5+cuda12.4"
		echo "PyTorch version: 2.1.0"
		seq -f 'step %g loss 0.5' 60000
		echo "PyTorch version: 2.2.0"
		echo "PyTorch version: 2.3.0"
		head -4 "$SAMPLES/colleague-oom.txt"
		echo "PyTorch version: 2.4.0"
	} >job.log
	advise job.log
	expect_json '.facts[] | select(.name == "torch_version") | "\(.value) \(.line)"' "2.3.0 60004"
	expect_json '.facts | from_entries | "\(.nccl) \(.phase)"' "2.21.5 later"
}

test_the_phase_tells_loading_from_steps() {
	local line phase frame

	while read -r phase frame line; do
		printf '%s\n' "$line" 'Traceback (most recent call last):' \
			"  File \"fit.py\", line 3, in $frame" '    go()' 'ValueError: no' >job.log
		advise job.log
		expect_json '.facts | from_entries.phase' "$phase"
	done <<-'END'
		loading main Loading checkpoint shards: 100%|##| 4/4 [00:34<00:00, 8.72s/it]
		first-step forward Map: 100%|##| 404/404 [00:04<00:00, 111.76 examples/s]
		first-step main 0%|  | 0/40 [00:00<?, ?it/s]
		later forward 15%|# | 6/40 [00:01<00:05, 6.99it/s]
		saving save_checkpoint step 9 loss 0.5
	END
}

test_a_command_stays_under_its_own_cause() {
	INQUEST_KB=$SAMPLES/site.yaml run inquest report --full "$SAMPLES/site.log"
	grep -A1 'Resubmit without the node' "$OUT" | grep -q 'sbatch --exclude=gpu-a12' ||
		fail "$(cat "$OUT")"
}

test_the_report_is_short_unless_asked() {
	local log=$ROOT/tests/cli/advice/sigkill-midrun.log

	(($(inquest report "$log" | wc -l) <= 30)) || fail "$(inquest report "$log")"
	run inquest report --full "$log"
	expect_out "Guide" "Set-up" "launcher: torchrun"
}

# A site's entry that uses each part of the format, so that these tests outlive any bundled wording.
widget_kb() {
	cat >site.yaml <<-'END'
		- id: widget
		  format: 2
		  category: user-code
		  title: A widget broke
		  match: ['widget (?<size>\d+) broke']
		  samples: [widget 1 broke]
		  specificity: 90
		  owner: code
		  retry: no
		  what: It broke.
		  causes:
		    - {id: usual, text: Wear., fix: Oil it., command: 'OIL=1 {your_command}', unless: {fact: size > 100},
		       variants: [{when: {fact: tool = vllm}, fix: Restart the server.}]}
		    - {id: large, text: Too large., fix: 'Upgrade {culprit|it}.', retry: yes,
		       evidence: [{fact: 'peft_version < 0.10', because: 'peft is {peft_version}.'}]}
		  steps:
		    - {title: look, text: Look., command: python -c 'import torch', ask: Seen}
		- id: idle
		  category: driver
		  title: The widget is idle
		  match: [the widget is idle]
		  samples: [the widget is idle]
		  traits: [clue, costly]
		  what: It is idle.
		  fixes: [Wake it.]
	END
	export INQUEST_KB=$PWD/site.yaml
	run inquest kb check site.yaml
	expect_status 0
}

# widget FILE [SIZE]: a traceback from FILE.
widget() {
	printf '%s\n' 'Traceback (most recent call last):' '  File "fit.py", line 3, in <module>' \
		'    go()' "  File \"$1\", line 9, in go" '    spin()' "ValueError: widget ${2:-1} broke"
}

test_facts_choose_and_rank_the_causes() {
	widget_kb
	widget /v/site-packages/peft/a.py >job.log
	advise job.log
	expect_first "Oil it." "Most often: Wear."
	expect_blame code no
	echo peft==0.9.1 >>job.log
	advise job.log
	expect_first "Upgrade peft." "peft is 0.9.1."
	expect_blame code yes
	printf '%s\n' 'step 1 loss 0.5' 'step 2 loss 0.4' '$ python fit.py' 'step 1 loss 0.5' 'Training finished' >>job.log
	advise job.log
	expect_json '"\(.outcome) \(.verdict.retry)"' "finished no"
	widget /v/site-packages/vllm/a.py >job.log
	advise job.log
	expect_first "Restart the server."
	widget a.py 101 >job.log
	advise job.log
	reject_out "Oil it."
}

test_another_frameworks_command_is_left_out() {
	widget_kb
	widget a.py >job.log
	advise job.log
	expect_out "import torch"
	widget /v/site-packages/jax/a.py >job.log
	advise job.log
	reject_out "import torch"
}

test_commands_use_the_jobs_own_command_only_if_it_is_safe() {
	local line

	widget_kb
	{ echo '$ python fit.py --lr 0.1' && widget a.py; } >job.log
	advise job.log
	expect_first 'OIL=1 python fit.py --lr 0.1`'
	for line in 'python fit.py; rm x' "python fit.py \$(id)" 'python -m evil'; do
		{ echo "\$ $line" && widget a.py; } >job.log
		advise job.log
		expect_first 'OIL=1 YOUR_COMMAND`'
	done
	{ echo '$ python fit.py --api-key hunter2' && widget a.py; } >job.log
	advise job.log
	expect_first 'OIL=1 python fit.py ARGUMENTS`'
	reject_out hunter2
	widget 'C:\work\a.py' >job.log
	advise job.log
	expect_first "\$env:OIL='1'; python fit.py"
}

test_a_fact_does_not_stand_in_for_an_entrys_own_capture() {
	cat >site.yaml <<-'END'
		- {id: widget, category: user-code, title: A widget broke, what: It broke., specificity: 90,
		   match: ['widget 1 broke(?: in (?<package>\w+) as (?<type>\w+))?'], samples: [widget 1 broke],
		   fixes: ['Mend {package|some package} of {type|some type}.']}
	END
	widget /v/site-packages/peft/a.py >job.log
	INQUEST_KB=site.yaml advise job.log
	expect_first "Mend some package of some type."
}

test_a_warning_that_matters_gets_its_fix() {
	widget_kb
	printf '%s\n' 'UserWarning: the widget is idle' 'step 1 loss 0.5' 'step 2 loss 0.4' 'Training finished' >job.log
	advise job.log
	expect_json .verdict.category none
	expect_first "Wake it."
}

test_a_known_combination_leads_even_without_an_entry() {
	widget /v/site-packages/gadget/a.py 7 >job.log
	cat >site.yaml <<-'END'
		table: combinations
		rows:
		  - {pattern: 'widget (?<size>\d+)', sample: widget 1, when: culprit = gadget, source: the manual,
		     unless: gadget_version >= 2, text: 'Gadget breaks widget {size}.', fix: Upgrade gadget.}
	END
	INQUEST_KB=site.yaml advise job.log
	expect_first "Upgrade gadget." "Gadget breaks widget 7."
	expect_blame environment no
	echo gadget==2.0 >>job.log
	INQUEST_KB=site.yaml advise job.log
	reject_out "Upgrade gadget."
}

run_tests
