//go:build !amd64 || purego

package ntt

func quickestKernels(p uint64) kernels { return newScalar(p) }
