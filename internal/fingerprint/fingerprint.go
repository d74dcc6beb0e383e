// Package fingerprint hashes the contents of any value.
package fingerprint

import (
	"math"
	"reflect"
)

// A Hash is the 64-bit fingerprint of a case. Cases with equal contents have the same fingerprint, so counting
// fingerprints never overstates the number of distinct cases. Different cases share one with a chance near 2^-64, or
// if they differ only in a function value.
type Hash uint64

// Of hashes the contents of a value. Its printed form would not do, because that may be abbreviated or may
// show an address.
func Of[V any](value V) Hash {
	return walk{}.fingerprint(reflect.ValueOf(&value).Elem())
}

// then mixes in one more word, with the last steps of the SplitMix64 generator.
func (f Hash) then(word uint64) Hash {
	f = (f + 0x9e3779b97f4a7c15) ^ Hash(word)
	f = (f ^ f>>30) * 0xbf58476d1ce4e5b9
	f = (f ^ f>>27) * 0x94d049bb133111eb
	return f ^ f>>31
}

// A reference is a pointer, map or slice.
type reference struct {
	address uintptr
	target  reflect.Type
	length  int
}

// A walk remembers the references that it has entered while hashing a case. That lets it finish on a case that refers
// to itself, and hash a shared part only once.
type walk map[reference]Hash

func (w walk) fingerprint(v reflect.Value) Hash {
	kind := v.Kind()
	if kind != reflect.Pointer && kind != reflect.Map && kind != reflect.Slice {
		return w.contents(v)
	}
	key := reference{address: v.Pointer(), target: v.Type()}
	if kind == reflect.Slice {
		key.length = v.Len()
	}
	if _, entered := w[key]; !entered {
		w[key] = 0
		w[key] = w.contents(v)
	}
	return w[key]
}

func (w walk) contents(v reflect.Value) Hash {
	f := Hash(0).then(uint64(v.Kind()))
	switch kind := v.Kind(); {
	case kind == reflect.Pointer, kind == reflect.Interface:
		return f.then(uint64(w.fingerprint(v.Elem())))
	case kind == reflect.Slice, kind == reflect.Array, kind == reflect.String:
		for i := range v.Len() {
			f = f.then(uint64(w.fingerprint(v.Index(i))))
		}
		return f
	case kind == reflect.Struct:
		for i := range v.NumField() {
			f = f.then(uint64(w.fingerprint(v.Field(i))))
		}
		return f
	case kind == reflect.Map:
		for key, value := range v.Seq2() {
			f += w.fingerprint(key).then(uint64(w.fingerprint(value))) // a sum, as a map has no order
		}
		return f
	case v.CanInt():
		return f.then(uint64(v.Int()))
	case v.CanUint():
		return f.then(v.Uint())
	case v.CanFloat():
		return f.then(math.Float64bits(v.Float()))
	case v.CanComplex():
		return f.then(math.Float64bits(real(v.Complex()))).then(math.Float64bits(imag(v.Complex())))
	case kind == reflect.Bool && v.Bool():
		return f.then(1)
	default:
		return f
	}
}
