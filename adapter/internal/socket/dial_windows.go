package socket

import "errors"

func dial(string) (Stream, error) { return nil, errors.ErrUnsupported }
