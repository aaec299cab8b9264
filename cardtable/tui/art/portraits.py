"""The king, queen, jack and joker, side by side, in each size from the largest down."""

SITTERS = ("K", "Q", "J", "joker")

# One letter is one half-block pixel.
PAINTINGS = (
    """
    .g..g..g. ....g.... ......gg. ....g....
    .gg.g.gg. ..g.g.g.. ..SSSgg.. .SS.b.SS.
    .ggggggg. ..ggrgg.. .SSSSgSS. S.SSbSS.S
    .grgbgrg. .hhhhhhh. .bbbbbbbb g.SbbbS.g
    .wfffffw. .hhfffhh. .gfffffg. ..ggggg..
    .wfefefw. .hfefefh. .gfefefg. ..fffff..
    .wfffffw. .hfffffh. .gfffffg. ..fefef..
    .wwwrwww. hhffrffhh .ggfrfgg. ..fffff..
    ..wwwww.. hh.fff.hh ...fff... ..rfffr..
    .SSwwwSS. hSSgfgSSh .bwwfwwb. ...rrr...
    SSgSwSgSS .SSSgSSS. bbSSwSSbb .SbSbSbS.
    SSbgSgbSS SSbSSSbSS bbSSgSSbb SSbSbSbSS
    SSbbgbbSS SSbbSbbSS bgSSSSSgb g.bSbSb.g
    SSbbgbbSS SSSbgbSSS bbSSgSSbb ..g.g.g..
    """,
    """
    ..g.g.g.. ...g.g... .....gg.. .SS.g.SS.
    ..ggggg.. ..ggrgg.. ..SSSgS.. S.SSbSS.S
    ..grbrg.. .hhhhhhh. .bbbbbbbb g.SbbbS.g
    .wfffffw. .hhfffhh. .gfffffg. ..fffff..
    .wfefefw. .hfefefh. .gfefefg. ..fefef..
    .wfffffw. .hfffffh. .gfffffg. ..rfffr..
    ..wwrww.. hhffrffhh ..ffrff.. ..frrrf..
    .SSwwwSS. hh.fff.hh .bwwfwwb. .SbSbSbS.
    SSgSwSgSS .SSgfgSS. bbSSwSSbb SSbSbSbSS
    SSbgSgbSS SSbSgSbSS bbSSgSSbb g.g.g.g.g
    """,
    """
    g.g.g .g.g. ...gg S.b.S
    ggggg .grg. .SSg. SSbSS
    grbrg hhhhh bbbbb ggggg
    fffff hfffh gfffg fffff
    fefef fefef fefef fefef
    wfffw fffff fffff rfffr
    wwrww hfrfh .frf. .rrr.
    SwwwS hhfhh bwfwb SbSbS
    SgwgS SgSgS bSwSb SbSbS
    SbgbS SSgSS bSgSb g.g.g
    """,
)

# For a terminal with few colours or no blocks. `%` is the suit, and `~` an empty cell.
DRAWINGS = (
    r"""
    ~\^^^/~ ~~vVv~~ ~~___/~ o~~o~~o
    ~|===|~ ~/===\~ ~/___\~ ~\/_\/~
    ~(o~o)~ ((o~o)) ~(o~o)~ ~(o~o)~
    ~)~^~(~ ))~-~(( ~(~-~)~ ~(\_/)~
    ~\\V//~ ((\_/)) ~~\_/~~ ~/vvv\~
    /~\#/~\ /~ooo~\ /~>:<~\ o~~o~~o
    |__%__| |__%__| |__%__| ~JOKER~
    """,
    r"""
    \^^^/ ~vVv~ ~___/ o~o~o
    |===| /===\ /___\ \/_\/
    (o~o) (o~o) (o~o) (o~o)
    \\V// ))-(( ~\-/~ (\_/)
    /_%_\ /_%_\ /_%_\ JOKER
    """,
)
