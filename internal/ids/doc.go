// Package ids has the ids of the events that no program needs to compare. Package notice has the others:
// outcomes, prompts and queries. The strings are public, as the keys of messages, so never change one.
package ids
