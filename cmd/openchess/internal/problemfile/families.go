package problemfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/cmd/openchess/internal/usercode"
	"example.com/openchess.git/proof/claim"
)

const usualLetters, mostLetters = 2, 1000

// A family is a built-in kind, or a table under [families].
type family struct {
	*usercode.Family
	kind    string         // the name of the kind, if it is not under [families]
	summary string         // says what its objects are
	maker   *usercode.Rule // every or else decode, if it has one
	reach   int            // of a count
}

// use returns the use of a rule over the family.
func (o *family) use() use { return use{o.Call, ", or lower exhaustive or sampled under [sizes]"} }

// plural says what the objects are. A user's name for them need not be a noun.
func (o *family) plural() string {
	if o.kind == "" {
		return "objects in " + o.Name
	}
	return o.Name
}

// readObjects reads the file's own kind of object, if it has one, and checks its sizes.
func (f *File) readObjects(top *node) {
	f.objects, f.sizes = f.readKind(top.Field("objects"), top.Field("letters")), top.Field("sizes")
	checkKeys(f.sizes, "from", "exhaustive", "sampled", "count", "terms")
	for _, field := range f.sizes.Table() {
		if field.Key == "terms" {
			field.IntOr(0, 1, mostTerms)
		} else if f.objects == nil && top.Field("families") == nil {
			needObjects(field)
		}
	}
	if f.objects != nil {
		f.resize(f.objects, nil)
	}
}

func needObjects(n *node) {
	n.Failf(`%s needs to know the objects; add a line such as objects = "permutations" above the first [heading], `+
		"or a [families.NAME]", n.Key)
}

// readKind returns nil if the field, which names a kind, is nil.
func (f *File) readKind(field, letters *node) *family {
	name := strings.ToLower(field.StringOr(""))
	kind := f.space.Kind(name, letters.IntOr(usualLetters, 2, mostLetters))
	switch {
	case kind == nil && field != nil:
		field.Failf("unknown %s %s; did you mean %q? The kinds are %s, and a [families.NAME] above can define any other",
			field.Key, text.Quote(field.Text), nearest(name, usercode.KindNames), strings.Join(usercode.KindNames, ", "))
	case letters != nil && name != "words" && name != "grids":
		letters.Failf("only words and grids have letters")
	case kind == nil:
		return nil
	}
	return &family{Family: kind, kind: name, summary: "the " + kind.Name}
}

// resize gives the family the sizes of the file, and its own exhaustive unless that is nil. A size that the file gives
// holds at every depth.
func (f *File) resize(o *family, own *node) *family {
	o.From = f.sizes.Field("from").IntOr(o.From, 0, o.MostListed)
	least := max(1, o.From)
	exhaustive := cmp.Or(own, f.sizes.Field("exhaustive")).IntOr(0, least, o.MostListed)
	if own == nil {
		least = max(least, exhaustive)
	}
	sampled, usual := f.sizes.Field("sampled").IntOr(0, least, o.MostSampled), o.To
	o.To = eachDepth(usual, func(n int) int { return min(max(n, o.From), cmp.Or(sampled, math.MaxInt)) })
	if exhaustive != 0 {
		o.Family.Family = o.UpTo(exhaustive)
	}
	if sampled != 0 && o.MaxSize != (claim.PerDepth{}) {
		o.MaxSize = claim.Always(sampled)
	}
	o.reach = f.sizes.Field("count").IntOr(max(usual.Deep, o.To.Deep), 1, o.MostListed)
	return o
}

func eachDepth(sizes claim.PerDepth, change func(int) int) claim.PerDepth {
	return claim.PerDepth{Quick: change(sizes.Quick), Standard: change(sizes.Standard), Deep: change(sizes.Deep)}
}

func (f *File) readFamily(entry *node) {
	name := checkName(entry, entry.Key)
	checkKeys(entry, "every", "source", "letters", "where", "decode", "exhaustive")
	if f.named.Field(name) != nil {
		entry.Failf("%s is the name of both a family and a rule", name)
	}
	o, isSized := f.readOrigin(entry)
	var filter *usercode.Rule
	if where := entry.Field("where"); where != nil {
		filter = f.rule(where, o.use())
		o.summary += " for which the rule " + filter.Name + " is true"
	}
	o.Family, o.summary = o.Named(name, filter), fmt.Sprintf("The family %s is %s.", name, o.summary)
	if own := entry.Field("exhaustive"); own != nil || !isSized {
		f.resize(o, own)
	}
	f.families = append(f.families, o)
	f.summarize(o.summary)
}

// readOrigin reads where a family's objects come from: a built-in kind, the user's functions, or a family above, whose
// sizes it then has.
func (f *File) readOrigin(entry *node) (_ *family, isSized bool) {
	every, source, decode, letters := entry.Field("every"), entry.Field("source"), entry.Field("decode"), entry.Field("letters")
	switch parent := f.namedFamily(source); {
	case every == nil && source == nil:
		entry.Failf(`the family %s needs the key every, as in every = "file.py:function", or source`, entry.Key)
	case decode != nil && source == nil:
		decode.Failf(`decode needs a source to draw from, as in source = "grids"`)
	case parent != nil && !slices.Contains(usercode.KindNames, source.Text):
		if cmp.Or(every, decode, letters) != nil {
			source.Failf("with every, decode or letters, the source must be one of %s", strings.Join(usercode.KindNames, ", "))
		}
		return &family{Family: parent.Family, summary: "the objects of " + parent.Name, reach: parent.reach}, true
	case every != nil && source != nil && decode == nil:
		source.Failf("with every, a source needs decode, to turn what is drawn into an object of the family")
	}
	o := cmp.Or(f.readKind(source, letters), new(family))
	if o.kind = ""; decode != nil {
		o.maker = f.maker(decode, o.use())
		o.Family, o.summary = o.Decoded(o.maker), fmt.Sprintf("what %v makes of %s", o.maker.Source, o.Name)
	}
	if every != nil {
		if decode != nil {
			o.summary = ", and at larger sizes " + o.summary
		}
		o.maker = f.maker(every, use{Call: driver.Call{Argument: driver.Number}})
		o.Family = usercode.Listed(o.maker, f.sizes.Field("from").IntOr(1, 0, mostTerms), o.Family)
		o.summary = fmt.Sprintf("what %v lists%s", o.maker.Source, o.summary)
	}
	return o, false
}

// maker returns a Python function that makes objects.
func (f *File) maker(field *node, how use) *usercode.Rule {
	how.GivesObjects = true
	r := f.rule(field, how)
	if !r.IsPython() {
		field.Failf(`%s must be a Python function, as in "file.py:function"`, field.Key)
	}
	return r
}

// namedFamily returns the family under [families] that the field names, or nil.
func (f *File) namedFamily(field *node) *family {
	if i := slices.IndexFunc(f.families, func(o *family) bool { return field.IsString() && o.Name == field.Text }); i >= 0 {
		return f.families[i]
	}
	return nil
}

// usualFamily returns the family that is meant where none is named, or nil.
func (f *File) usualFamily() *family {
	if f.objects == nil && len(f.families) == 1 {
		return f.families[0]
	}
	return f.objects
}

// family returns the family that the field names, or else the usual one, for the key user.
func (f *File) family(field, user *node) *family {
	var names []string
	for _, o := range f.families {
		names = append(names, o.Name)
	}
	switch name := strings.ToLower(field.StringOr("")); {
	case field == nil && f.usualFamily() != nil:
		return f.usualFamily()
	case field == nil && len(names) == 0:
		needObjects(user)
	case field == nil:
		user.Failf("%s needs to know its family; add a line such as over = %q", user.Key, names[0])
	case f.namedFamily(field) != nil:
		return f.namedFamily(field)
	case f.objects != nil && f.objects.kind == name:
		return f.objects
	case !slices.Contains(usercode.KindNames, name):
		field.Failf("there is no family %s under [families]; did you mean %q?",
			text.Quote(field.Text), nearest(name, append(names, usercode.KindNames...)))
	}
	return f.resize(f.readKind(field, nil), nil)
}

// countable is like family, for a key that needs each object to be listed once.
func (f *File) countable(field, user *node) *family {
	o := f.family(field, user)
	if !o.IsCountable() {
		cmp.Or(field, user).Failf("the family %s has decode and no every, so it cannot be counted, as %s needs: "+
			"an object may have many sources", o.Name, user.Key)
	}
	return o
}
