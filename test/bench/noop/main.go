// Command noop does nothing. Its run time is the benchmark's unit.
package main

func main() {}
