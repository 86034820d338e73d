/** By `TowerKind`: the large drawing, and the small one for large maps. */
export const TOWER_SHEETS: readonly string[] = Object.freeze([
  // Archer
  `
  .....FF....s.. ..GG.s.
  ....FGGF...Ws. .GssG.s
  ...FGGGGF..W.s .GssGGs
  ...FssssF..W.s ..GG.s.
  ...FsKsKs..W.s g.g.g.g
  ....ssssGGGs.s ggggggg
  ...GGGGGG..W.s .ggKgg.
  ...GGYGGG..Ws.
  .Wg.FFFFF.Ws..
  .gg.Wg.Wg.gg..
  .ggggggggggg..
  ..gdggKggdg...
  ..gggKKKggg...
  ..dddKKKddd...`,
  // Wind Caster
  `
  ..WW......WW.. WW...WW
  .WIWW....WWIW. WWW.WWW
  .WWIWW..WWIWW. ..WRW..
  ..WWIWRRWIWW.. WWWsWWW
  ...WWRYYRWW... WWsssWW
  .....RYYR..... ..sss..
  ...WWWRRWWW... .ssbss.
  ..WWIWssWIWW..
  .WWIWssssWIWW.
  .WIWWssssWWIW.
  ..WWssssssWW..
  ....ssbbss....
  ...sssbbsss...
  ...bbbbbbbb...`,
  // Water Caster
  `
  ......SS...... ...S...
  ......SS...... ..SSS..
  .....SISS..... .SWSSS.
  ....SIWSSS.... SSKSKSS
  ...SIWSSSSS... SSSSSSS
  ..SSISSSSSSS.. .SSSSS.
  ..SSWKSSWKSS.. ggggggg
  ..SSKKSSKKSS..
  ..SSSSSSSSSS..
  ..SSSSNNSSSS..
  W..SSSSSSSS..W
  gWWWWWWWWWWWWg
  .gggggggggggg.
  ...dddddddd...`,
  // Earth Caster
  `
  ....GGGGGG.... .GGGGG.
  ..GGGGGGRGGG.. GGRGGGG
  .GGRGGGGGGGGF. FGGGRGF
  GGGGGGGGGGRGFF .FsssF.
  GFGGGGRGGGGFFF ..KsK..
  .FFFGGGGGFFFF. ..sss..
  ..FFssssssFF.. .bb.bb.
  ....sKssKs....
  .G..sKssKs..G.
  ..bbssssssbb..
  ....sbMMbs....
  ....ssssss....
  ...bsbssbsb...
  .bbb..bb..bbb.`,
  // Fire Caster
  `
  .......R...... ...R..R
  ..R...RRR..... R.RsR..
  ..RR..RsR..R.. RRsYsRR
  ...RRRssRR.RR. RsYYYsR
  ..RRsssYsRRRR. ggggggg
  ..RssYYYYssRR. ..ggg..
  ..RsYKYYKYssR. .ggggg.
  ..RsYKYYKYYsR.
  ..RRsYYYYYsRR.
  .WggggggggggW.
  ..gdgdggdgdg..
  ....gggggg....
  ......gg......
  ....dddddd....`,
  // Ice Caster
  `
  ....PPPP....I. ..PPP..
  ....PPPP...IWI ..WWW..
  ...PPPPPP...I. ..KWK..
  ...WWWWWW...b. .RRRRR.
  ...WKWWKW...b. WWWWWWW
  ...WWWssss..b. WWWKWWW
  ...IWWWWI...b. .IIIII.
  ..RRRRRRRR..b.
  ..WWWWWRRWbbb.
  .WWWWKWRRWW.b.
  .WWWWWWWWWW.b.
  .IWWWKWWWWI.b.
  .IIWWWWWWII...
  ..IIIIIIII....`,
  // Poison Caster
  `
  .G...bbbb..... ..bbb..
  .....bbbb..GG. ..WGW..
  ....WWWWWW.GG. ..WGW..
  .....WIIW..... .GGGGG.
  .....WGIW..... .GKGKG.
  ....WIIIIW.... GGGGGGG
  ...WGGGGGGW... GGKKKGG
  ...WGGGGGGW...
  ..WGKKGGKKGW..
  ..WGKKGGKKGW..
  .WGGGGGGGGGGW.
  .WGGKWKKWKGGW.
  WFFGGKKKKGGFFW
  .WWWWWWWWWWWW.`,
  // Gold Digger
  `
  ........WWWW.. ...WWW.
  ...YYYY...gWW. .YY..bW
  ..YYWWYY..b.gW YYYY.b.
  .YYYWWYYY.b..W bKbKbb.
  ..gggggg..b... bbRbb..
  ..gKggKg..b... YYYYYY.
  ..ggRRgg..b... YsYYsYY
  ..ggWWgggss...
  .sgggggg..b...
  ..gggggg.YY...
  .YYgggYYYWYY..
  YWYYYYsYYYYsY.
  YYsYWYYYsYWYYY
  sYYYYYsYYYYYsY`,
  // Railgun
  `
  ..........W.Y. ....W.Y
  .........WWY.. ...WRW.
  ........WWR.WW ..WRW..
  .......WWR.WW. .WRW...
  ......WWRRWg.. .ggg...
  .....WWRRWg... .gYgg..
  ...gWWRRWg.... ggggggg
  ..gggRRWg.....
  ..ggYYgg......
  ..ggYYgg......
  ...gggggg.....
  ..dddddddd....
  .gggggggggggg.
  .YKYKYKYKYKYK.`,
]);

/** The spawn's cave, then the base's castle. */
export const LANDMARK_SHEETS: readonly string[] = Object.freeze([
  `
  .............. .......
  .W..........W. ..MMM..
  .WW.MMMMMM.WW. .MKKKM.
  ..WMMMMMMMMW.. MKYKYKM
  ..MMMKKKKMMM.. MKKKKKM
  .MMMKKKKKKMMM. MKKKKKM
  .MMKKKKKKKKMM. .......
  .MMKYYKKYYKMM.
  .MMKKYKKYKKMM.
  MMMKKKKKKKKMMM
  MMMKKKKKKKKMMM
  MMMKKKKKKKKMMM
  ..............
  ..............`,
  `
  ......bYYY.... .......
  ......bYY..... .W.W.W.
  ......b....... .WWWWW.
  .....FFF...... .WWWWW.
  .F..FFFFF..F.. .WWbWW.
  FFF.WWWWW.FFF. .WWbWW.
  WWW.WWKWW.WWW. .......
  WKW.WWWWW.WKW.
  WWWgWWWWWgWWW.
  WWWgWWbWWgWWW.
  WWWgWbbbWgWWW.
  ggggWbbbWgggg.
  ..............
  ..............`,
]);
