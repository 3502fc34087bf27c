# Reads the knowledge base and prints nine made-up entries for each real one. They have its traits,
# and two literals of their own, put together from the words of the real titles.
/^- id:/ { count++ }
/^  traits:/ { traits[count] = $0 }
/^  title:/ {
	for (i = 2; i <= NF; i++)
		if ($i ~ /^[A-Za-z]+$/)
			words[word_count++] = $i
}

function some_word() {
	seed = seed * 16807 % 2147483647
	return words[seed % word_count]
}

function literal(number) {
	return some_word() " " some_word() " " some_word() " E" number ": " some_word() " " some_word()
}

END {
	seed = 1
	for (n = 0; n < 9 * count; n++) {
		first = literal(2 * n)
		second = literal(2 * n + 1)
		printf "- id: made-up-%d\n  category: user-code\n  title: Made up\n  what: Nothing.\n", n
		printf "  match: ['%s', '%s']\n  samples: ['%s', '%s']\n", first, second, first, second
		print "  sources: [torch 2.5.1 libtorch_cpu.so]"
		if (traits[1 + n % count] ~ /standalone|kernel|harmless|clue|outside/)
			print "  traits: [standalone]"
	}
}
