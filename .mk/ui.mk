PYTHON ?= python3
TIC ?= tic

EMBEDDED += $(BUILD)/terminfo.o

# -Q1 prints the compiled entry in the form that $TERMINFO takes, and -0 keeps that on one line.
$(BUILD)/terminfo.c: ui/terminal/inquest-ansi.terminfo $(BUILD)/flags
	$(call say,TIC) entry=$$($(TIC) -I -0 -q -Q1 $< | grep -o 'hex:[0-9A-Fa-f]*') && \
		echo "const char terminfo_built_in[] = \"$$entry\";" >$@

$(BUILD)/terminfo.o: $(BUILD)/terminfo.c
	$(call say,CC) $(CC) $(ALL_CFLAGS) -c -o $@ $<

.PHONY: screenshots bench-terminal

screenshots: $(PROGRAMS) ## remakes screenshots/ from the running program; needs tmux, pyte and Pillow
	$(PYTHON) -B tests/screenshots/shoot.py $(BUILD) screenshots

bench-terminal: $(PROGRAMS) ## the explorer's first screen, bytes a key and idle cost, beside less and lnav
	$(PYTHON) tests/bench/terminal.py $(BUILD)/inquest
