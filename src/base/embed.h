#ifndef BASE_EMBED_H
#define BASE_EMBED_H

/* Declares the text of a file as a C string. A makefile must name it for the object. */
#define EMBED_TEXT(name, path)                                                                     \
	__asm__(".pushsection .rodata\n"                                                           \
	        ".local " #name "\n" #name ":\n"                                                   \
	        ".incbin \"" path "\"\n"                                                           \
	        ".byte 0\n"                                                                        \
	        ".popsection");                                                                    \
	extern const char name[] __attribute__((visibility("hidden"))) /* NOLINT */

#endif
