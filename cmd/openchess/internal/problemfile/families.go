package problemfile

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/internal/growth"
	"example.com/openchess.git/proof/domain"
)

// A namedFamily is a table under [families].
type namedFamily struct {
	family
	name    string
	summary string  // says what its objects are
	maker   *runner // of every or else decode, if it has one
}

// readObjects reads the file's own kind of object, if it has one.
func (f *File) readObjects(top *node) error {
	kind, err := readKind(top.field("objects"), top.field("letters"))
	if err != nil {
		return err
	}
	if f.sizes, err = readSizes(top.field("sizes"), kind != nil || top.field("families") != nil); err != nil || kind == nil {
		return err
	}
	f.objects = kind.whole(f)
	return f.objects.resize(nil)
}

func (f *File) readFamilies(table *node) error {
	if err := table.table(); err != nil || table == nil {
		return err
	}
	for _, entry := range table.parts {
		keys := []string{"every", "source", "letters", "where", "decode", "exhaustive"}
		if err := cmp.Or(entry.checkName(entry.key), entry.table(keys...)); err != nil {
			return err
		}
		if f.rules.field(entry.key) != nil {
			return entry.errorf("%s is the name of both a family and a rule", entry.key)
		}
		named, err := f.readFamily(entry)
		if err != nil {
			return err
		}
		f.families = append(f.families, named)
		f.Problem.Summary = strings.TrimSpace(f.Problem.Summary + " " + named.summary)
	}
	return nil
}

func (f *File) readFamily(entry *node) (named namedFamily, err error) {
	every, source, decode, where := entry.field("every"), entry.field("source"), entry.field("decode"), entry.field("where")
	parent, isCut := f.namedFamily(source)
	isCut = isCut && !slices.Contains(kindNames, source.text)
	switch {
	case every == nil && source == nil:
		return named, entry.errorf(`the family %s needs the key every, as in every = "file.py:function", or source`, entry.key)
	case decode != nil && source == nil:
		return named, decode.errorf(`decode needs a source to draw from, as in source = "grids"`)
	case isCut && cmp.Or(every, decode, entry.field("letters")) != nil:
		return named, source.errorf("with every, decode or letters, the source must be one of %s", strings.Join(kindNames, ", "))
	case isCut:
		named = namedFamily{family: parent.family, summary: "the objects of " + parent.name}
	case every != nil && source != nil && decode == nil:
		return named, source.errorf("with every, a source needs decode, to turn what is drawn into an object of the family")
	default:
		if named, err = f.readOrigin(entry); err != nil {
			return named, err
		}
	}
	named.name, named.family = entry.key, named.renamed(entry.key)
	if where != nil {
		filter, err := f.runnerFor(where, named.traits().call)
		if err != nil {
			return named, err
		}
		named.where(filter)
		named.summary += " for which the rule " + filter.name + " is true"
	}
	named.summary = fmt.Sprintf("The family %s is %s.", named.name, named.summary)
	if isCut && entry.field("exhaustive") == nil {
		return named, nil
	}
	return named, named.resize(entry.field("exhaustive"))
}

// readOrigin reads where a family's objects come from: a built-in kind, or the user's functions.
func (f *File) readOrigin(entry *node) (named namedFamily, err error) {
	every, decode := entry.field("every"), entry.field("decode")
	kind, err := readKind(entry.field("source"), entry.field("letters"))
	if err != nil {
		return named, err
	}
	if every == nil && decode == nil {
		return namedFamily{family: kind.whole(f), summary: "the " + kind.Name()}, nil
	}
	own := &typedFamily[driver.Object]{file: f, line: objectLine, own: traits{call: driver.Call{Argument: driver.Pickled}}}
	own.own.most = limits{largestListed, largestListed}
	if decode != nil {
		if named.maker, err = f.maker(decode, kind.argument(), &own.own.call); err != nil {
			return named, err
		}
		own.Family, own.own.most = kind.decoded(entry.key, named.maker.askObjects), kind.limits()
		named.summary = fmt.Sprintf("what %v makes of %s", named.maker.source, kind.Name())
	}
	if every != nil {
		if named.maker, err = f.maker(every, driver.Number, &own.own.call); err != nil {
			return named, err
		}
		own.own.spec = driver.Family{Every: named.maker.source.python(), Most: growth.MostListed}
		own.Family, own.own.most.listed = domain.ListedBy(entry.key, f.listing(named.maker)).DrawnAs(own.Family), largestListed
		own.own.every = named.maker
		own.Affords = (&effort{file: f, every: named.maker, scope: own.Scope}).affords
		if decode != nil {
			named.summary = ", and at larger sizes " + named.summary
		}
		named.summary = fmt.Sprintf("what %v lists%s", named.maker.source, named.summary)
	}
	own.Show = func(object driver.Object) string { return object.Shown }
	named.family = own
	return named, nil
}

// maker returns the runner of a function that makes objects, and notes that their rules need its file.
func (f *File) maker(field *node, argument driver.Argument, ofRules *driver.Call) (*runner, error) {
	r, err := f.runnerFor(field, driver.Call{Argument: argument, GivesObjects: true})
	if err == nil && !r.source.isPython() {
		err = field.errorf(`%s must be a Python function, as in "file.py:function"`, field.key)
	}
	if err != nil {
		return nil, err
	}
	ofRules.Classes = append(ofRules.Classes, r.source.file)
	return r, nil
}

func objectLine(object driver.Object, isForPython bool) (string, error) {
	if isForPython {
		return object.Pickle, nil
	}
	if object.JSON == "" {
		return "", errors.New("it is a program, and JSON cannot hold this object")
	}
	return object.JSON, nil
}

// askObjects is a questioning of a Python function that gives objects, with nil for None.
func (r *runner) askObjects(ctx context.Context, lines []string) ([]*driver.Object, error) {
	records, obstacle := r.askTexts(ctx, lines)
	objects := make([]*driver.Object, len(records))
	for i, record := range records {
		if err := json.Unmarshal([]byte(record), &objects[i]); err != nil {
			return objects[:i], err
		}
		if objects[i].IsNone {
			objects[i] = nil
		}
	}
	return objects, obstacle
}

// listing returns the function that brings a family's objects over from Python, one by one.
func (f *File) listing(every *runner) func(context.Context, int) iter.Seq2[driver.Object, error] {
	return func(ctx context.Context, n int) iter.Seq2[driver.Object, error] {
		return func(yield func(driver.Object, error) bool) {
			enough := errors.New("no more objects are wanted")
			job := driver.Job{Do: driver.ListAll, Family: driver.Family{N: n, Every: every.source.python(), Most: growth.MostListed}}
			err := do(ctx, f.lister, job, func(object driver.Object) error {
				if !yield(object, nil) {
					return enough
				}
				return nil
			})
			if failure, ok := errors.AsType[*driver.Failure](err); ok && failure.Timeout() {
				failure.What += "; if it is only slow, set exhaustive for this family, or raise timeout"
			}
			if err != nil && !errors.Is(err, enough) {
				yield(driver.Object{}, fmt.Errorf("%s(%d): %w", every.source.function, n, err))
			}
		}
	}
}

func (f *File) namedFamily(field *node) (namedFamily, bool) {
	for _, named := range f.families {
		if field != nil && field.kind == unstable.String && named.name == field.text {
			return named, true
		}
	}
	return namedFamily{}, false
}

// family returns the family that the field names. If the field is nil, it returns the one that user, a key that
// needs objects, gets by default.
func (f *File) family(field, user *node) (family, error) {
	var names []string
	for _, named := range f.families {
		names = append(names, named.name)
	}
	if field == nil {
		switch {
		case f.objects != nil:
			return f.objects, nil
		case len(names) == 0:
			return nil, needsObjects(user)
		case len(names) > 1:
			return nil, user.errorf("%s needs to know its family; add a line such as over = %q", user.key, names[0])
		}
		return f.families[0].family, nil
	}
	name, err := field.stringOr("")
	if err != nil {
		return nil, err
	}
	if named, ok := f.namedFamily(field); ok {
		return named.family, nil
	}
	if f.objects != nil && f.objects.traits().spec.Kind == strings.ToLower(name) {
		return f.objects, nil
	}
	if kind, err := readKind(field, nil); err == nil {
		whole := kind.whole(f)
		return whole, whole.resize(nil)
	}
	return nil, field.errorf("there is no family %s under [families]; did you mean %q?",
		text.Quote(name), nearest(name, append(names, kindNames...)))
}

// countable is like family, for a key that needs each object to be listed once.
func (f *File) countable(field, user *node) (family, error) {
	found, err := f.family(field, user)
	if err == nil && !found.IsCountable() {
		return nil, cmp.Or(field, user).errorf("the family %s has decode and no every, so it cannot be counted, as %s needs: "+
			"an object may have many sources", found.scope().Name, user.key)
	}
	return found, err
}
