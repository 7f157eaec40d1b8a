/* A survey's findings as a report for people, and as a profile. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

char *findings_report(const json_t *findings);

/* `relocatable` is for a program that TOS has loaded. */
char *findings_profile(const json_t *findings, const char *program, bool relocatable);

/* Shared by the two. Every line of a routine's description begins with `margin`. */
void describe_routine(GString *text, const json_t *routine, const char *margin);
void describe_screens(GString *text, const json_t *findings, const char *margin);

/* A member that is a number or a boolean; 0 if there is none. */
unsigned number_in(const json_t *object, const char *name);

/* A member that is not null. */
const json_t *member_of(const json_t *object, const char *name);
