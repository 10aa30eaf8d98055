package inline

import (
	"slices"
	"strings"
)

// maxRevisitedTokens bounds how much of the code is read again for its calls, which keeps the cost linear.
const maxRevisitedTokens = 50_000

// maxBodyTokens bounds the part of one function that is read again.
const maxBodyTokens = 1000

// routine is a function that the code defines. Its body is read where it stands, with unknown
// parameters, and again for each call that gives them values.
type routine struct {
	parameters []string
	// start is the token where the definition starts, and body the first after the parameters.
	start, body int
}

// define notes a function whose definition starts at one token, and whose parameters open at another.
func (s *scanner) define(name string, start, open int) {
	defined := routine{parameters: s.parameters(open), start: start, body: open}
	for depth := 0; defined.body < min(len(s.tokens), open+maxCallTokens) && (depth > 0 || defined.body == open); defined.body++ {
		depth += s.tokens[defined.body].nesting()
	}
	s.forget(defined.parameters)
	s.routines[name] = defined
}

// defineArrow notes JavaScript's name = (a, b) => ..., if that is what starts at i.
func (s *scanner) defineArrow(name string, i int) {
	if s.at(i).text == "async" {
		i++
	}
	rest := s.window(i)
	arrow := 1
	if s.at(i).is("(") {
		arrow += slices.IndexFunc(rest, func(t token) bool { return t.is(")") })
	}
	if s.language == "javascript" && s.at(i+arrow).is("=") && s.at(i+arrow+1).is(">") {
		s.define(name, i, i)
	}
}

// parameters returns the names in the brackets that open at i, or the one name that stands there.
func (s *scanner) parameters(i int) []string {
	if s.at(i).kind == nameToken {
		return []string{s.at(i).text}
	}
	var names []string
	for _, parameter := range split(s.window(i + 1)) {
		if s.at(i).is("(") && len(parameter) > 0 && parameter[0].text != "self" {
			names = append(names, parameter[0].text)
		}
	}
	return names
}

// blockEnd returns the token after the function or loop that starts at i, going by indentation,
// which Python demands and the other languages keep to. It looks no further than limit tokens.
func (s *scanner) blockEnd(i, limit int) int {
	end := i + 1
	for ; end < min(len(s.tokens), i+limit); end++ {
		if t := s.tokens[end]; s.tokens[end-1].is("\n") && !t.is("\n") && !t.is("{") && t.indent <= s.tokens[i].indent {
			break
		}
	}
	return end
}

// revisit reads a function's body with the arguments of one call.
func (s *scanner) revisit(name string, defined routine, args [][]token) {
	given := map[string][]string{}
	for i, arg := range args {
		parameter := ""
		if len(arg) > 2 && arg[1].is("=") {
			parameter, arg = arg[0].text, arg[2:]
		} else if i < len(defined.parameters) {
			parameter = defined.parameters[i]
		}
		words := s.words(arg)
		if joined := strings.Join(words, ""); joined != s.Unknown && len(joined) <= maxValueBytes && slices.Contains(defined.parameters, parameter) {
			given[parameter] = words
		}
	}
	if len(given) == 0 || s.revisited > maxRevisitedTokens {
		return
	}
	for _, parameter := range defined.parameters {
		defer func(outer []string) { s.variables[parameter] = outer }(s.variables[parameter])
		s.variables[parameter] = given[parameter]
	}
	defer func(skipped []span) { s.skipped = skipped }(s.skipped) // what one call rules out, another may run
	delete(s.routines, name)                                      // it may call itself
	end := s.blockEnd(defined.start, maxBodyTokens)
	s.revisited += end - defined.start
	for i := defined.body; i < end; i++ {
		s.visit(i)
	}
	s.routines[name] = defined
}
