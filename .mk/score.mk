CASES ?= tests/cases

.PHONY: score

score: $(BUILD)/inquest ## scores the labelled logs below CASES=dir; BLIND=1 names no case
	@tests/score/score.py $(if $(BLIND),--blind) $< $(CASES)
