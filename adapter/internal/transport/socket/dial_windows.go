package socket

import (
	"context"
	"errors"
)

func dial(context.Context, string) (Stream, error) { return nil, errors.ErrUnsupported }
