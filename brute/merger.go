package brute

// A merger adds up the counts that arrive for each reach of one row set.
type merger struct {
	sums []uint64 // by reach; all zero between row sets
	seen []reach  // seen[:size] are the reaches whose sum is not zero
	size int
	out  chunk
}

func newMerger(reaches int) *merger {
	return &merger{sums: make([]uint64, reaches), seen: make([]reach, reaches)}
}

// add moves the states on by one column, and merges them. This is the inner loop of the
// frontier method.
func (m *merger) add(reaches []reach, counts []uint64, after []reach) {
	sums, seen, size := m.sums, m.seen, m.size
	counts = counts[:len(reaches)]
	for i, r := range reaches {
		next := after[r]
		if sums[next] == 0 {
			seen[size] = next
			size++
		}
		sums[next] += counts[i]
	}
	m.size = size
}

// flush appends the merged states to out, and returns where they are.
func (m *merger) flush() span {
	from := len(m.out.reaches)
	for _, r := range m.seen[:m.size] {
		if r != stuck {
			m.out.reaches = append(m.out.reaches, r)
			m.out.counts = append(m.out.counts, m.sums[r])
		}
		m.sums[r] = 0
	}
	m.size = 0
	return span{uint32(from), uint32(len(m.out.reaches))}
}
