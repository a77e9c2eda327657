# Prints the journal of a made-up run: 5 targets of `cases` cases each (awk -v cases=10000 -f ...).
# A fifth of the cases are math, each with a plot of 32 points; about one result in fifty fails.
function quoted(text) { gsub(/'/, "\"", text); print text }

function case_name(i) {
    if (i % 5)
        return sprintf("%s/group%d/case%d", suites[i % 5], i / 50, i)
    return sprintf("math/fn%d/f32%s", i / 30, widths[int(i / 5) % 6 + 1])
}

function measures(worst,    plot, k) {
    for (k = 0; k < 32; k++)
        plot = plot sprintf("%s[%d,%.3f]", k ? "," : "", k * 8 - 126,
                            k == 20 ? worst : rand() * (worst < 4 ? worst : 4))
    return sprintf(",'inputs':65536,'max_ulp':%.3f,'worst_input':'0x1.8p+34','bound':4," \
                   "'bound_source':'a made-up table','error_by_magnitude':[%s]", worst, plot)
}

function outcome(t, i,    failing) {
    failing = (i * 7 + t * 13) % 51 == 0
    if (i % 5 == 0 && !failing)
        return "'verdict':'pass'" measures(0.5 + rand() * 3)
    if (i % 5 == 0)
        return "'verdict':'fail'" measures(5 + rand() * 900) ",'findings':[{'kind':'accuracy'," \
               "'inputs':'ordinary','message':'" i + 1 " of 65536 values are over the bound'}]"
    if (failing)
        return "'verdict':'fail','findings':[{'kind':'link','message':'the program did not link'," \
               "'log':'Cannot find symbol helper" i % 20 "\\nin unit " i "'}]"
    return i % 11 == t ? "'verdict':'skip','reason':'no fp16'" : "'verdict':'pass'"
}

BEGIN {
    srand(1)
    split("builtins link graph compiler", suites, " ")
    split(",x2,x3,x4,x8,x16", widths, ",")
    quoted("{'type':'run','format':1,'version':'0.1.0','level':'quick','seed':1}")
    for (t = 0; t < 5; t++) {
        quoted("{'type':'target','name':'gpu-" t "','facts':{'backend':'opencl','runtime':'made-up'}}")
        printf "{\"type\":\"plan\",\"target\":\"gpu-%d\",\"cases\":[", t
        for (i = 0; i < cases; i++)
            printf "%s\"%s\"", i ? "," : "", case_name(i)
        print "]}"
        for (i = 0; i < cases; i++)
            quoted("{'type':'result','target':'gpu-" t "','case':'" case_name(i) "'," outcome(t, i) "}")
    }
}
