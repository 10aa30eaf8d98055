package deadline

// idle holds the inboxes of goroutines that have finished their work. Evaluating Rego takes a deep
// stack, and growing a new goroutine's for each call would be a fifth of the service's work.
var idle = make(chan chan func(), 8)

// Go is the go statement, on a goroutine that has worked before if one is idle.
func Go(work func()) {
	select {
	case inbox := <-idle:
		inbox <- work
	default:
		go keepWorking(work)
	}
}

func keepWorking(work func()) {
	for inbox := make(chan func(), 1); ; work = <-inbox {
		work()
		select {
		case idle <- inbox:
		default:
			return
		}
	}
}
