package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	wordBytes = 8
	lanes     = 4
)

// function emits the twin of a method of scalar. Its first parameter is the prime.
func function(method, parameters string, body func(m modulus)) {
	TEXT(method+"AVX2", NOSPLIT, "func(p float64, "+parameters+")")
	Doc(method + "AVX2 is the twin of scalar." + method + ". No slice may be empty.")
	Pragma("noescape")
	body(loadModulus())
	VZEROUPPER()
	RET()
}

func parameter(name string) Mem {
	resolved, err := Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	return resolved.Addr
}

func base(slice string) Mem            { return Mem{Base: Load(Param(slice).Base(), GP64())} }
func length(slice string) reg.Register { return Load(Param(slice).Len(), GP64()) }

// advance moves a pointer on by some words.
func advance(pointer Mem, words int) { ADDQ(U32(words*wordBytes), pointer.Base) }

func read(from Mem) vec {
	v := YMM()
	VMOVUPD(from, v)
	return v
}

func broadcast(from Mem) vec {
	v := YMM()
	VBROADCASTSD(from, v)
	return v
}

// loop emits a loop that counts down to 0 by the step, and runs at least once.
func loop(label string, count reg.Register, step uint8, body func()) {
	Label(label)
	body()
	SUBQ(U8(step), count)
	JG(LabelRef(label))
}

// elementwise emits a loop over slices of one length, a register at a time.
func elementwise(slices []string, body func(at []Mem)) {
	var at []Mem
	for _, slice := range slices {
		at = append(at, base(slice))
	}
	loop("next", length(slices[0]), lanes, func() {
		body(at)
		for _, pointer := range at {
			advance(pointer, lanes)
		}
	})
}
