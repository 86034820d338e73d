/** By `EnemyKind`: the large drawing, and the small one for large maps. */
export const ENEMY_SHEETS: readonly string[] = Object.freeze([
  // Minion
  `
  .............. .......
  .............. .P...P.
  ...Y......Y... .PPPPP.
  ....P....P.... .WKPWK.
  ....PPPPPP.... .PPPPP.
  ...PPPPPPPP... .PPPPP.
  ..PPWWPPWWPP.. .P...P.
  ..PPWKPPWKPP..
  ..PPWKPPWKPP..
  ..PPPPPPPPPP..
  ..PPPKWWKPPP..
  ...PPPKKPPP...
  ....PPPPPP....
  ...ss....ss...`,
  // Wind Grognard
  `
  .............. WWWWWWW
  ...WWWWWWWW... WKWWWKW
  .WWWggggggWWW. .WWWWW.
  .WWWWWWWWWWWW. ..gWW..
  .gWKKWWWWKKWg. ...WW..
  ..WWKKWWKKWW.. ..Wg...
  ..gWKKWWKKWg.. ...W...
  ...WWWWWWWW...
  ....gWKKWWg...
  .....WWWWW....
  ....gggWW.....
  ....WWWW......
  .....gWW......
  .......WW.....`,
  // Fire Grognard
  `
  ......Y....... ...Y...
  .....YY..Y.... .Y.Y.Y.
  ...Y.YsYYY.... .RRRRR.
  ...YYssssYY... .WKRWK.
  ...sRRRRRRs... .RRRRR.
  ..RRRRRRRRRR.. ..RRR..
  ..RKKRRRRKKR.. .R...R.
  ..RRYKRRKYRR..
  ..RRYYRRYYRR..
  ...RRRRRRRR..Y
  ...RKWKKWKR..R
  ....RRRRRR.RR.
  ....RRRRRRR...
  ...MM....MM...`,
  // Water Brute
  `
  B.B........B.B B.....B
  B.B.WW..WW.B.B BBW.WBB
  BBB.WK..KW.BBB .BK.KB.
  BBB.WK..KW.BBB .BBBBB.
  .B...B..B...B. BBBWBBB
  .BB.BBBBBB.BB. .BBBBB.
  ..BBBIIBBBBB.. B.B.B.B
  .BBBIBBBBBBBB.
  .BBBBBBBBBBBB.
  BBBBWBWWBWBBBB
  .BBBWWWWWWBBB.
  B.NBBBBBBBBN.B
  B.B.NNNNNN.B.B
  ..B........B..`,
  // Earth Brute
  `
  .............. .bbbbb.
  ..bb.FGGF.bb.. .WKbKW.
  ..bbbbFFbbbb.. bbbbbbb
  ...bKKbbKKb... bWsssWb
  ...bWKbbKWb... bbbbbbb
  .bbbbssssbbbb. b.bbb.b
  bbbWbsKKsbWbbb ..b.b..
  bbbWbssssbWbbb
  bbMWWbbbbWWMbb
  bbMbbbbbbbbMbb
  gg.bbssssbb.gg
  gg.bbssssbb.gg
  ...bbb..bbb...
  ..ggg....ggg..`,
  // Boss
  `
  WW..........WW W.....W
  WW...M..M...WW WMMMMMW
  .WWMMMMMMMMWW. MYKMKYM
  ..MMMMMMMMMM.. MMMMMMM
  ..MKKMMMMKKM.. MWKWKWM
  R.MYYKMMKYYM.R MMMMMMM
  RRMYKYMMYKYMRR MM...MM
  RRMMMMMMMMMMRR
  RRMWKWKKWKWMRR
  RRMKKKRRKKKMRR
  R.MMWMMMMWMM.R
  ..MMMssssMMM..
  ..MMMssssMMM..
  .WMWM....MWMW.`,
  // Healer
  `
  .....YYYY..... ..WWW..
  ....Y....Y.... .WsssW.
  .....WWWW..... .WKsKW.
  ....WWWWWW.... WWWFWWW
  ...WWssssWW... WWFFFWW
  ...WsKssKsW... WWWFWWW
  ...WssssssW... WWWWWWW
  ...WWsRRsWW...
  ..WWWWFFWWWW..
  .sWWFFFFFFWWs.
  ..WWFFFFFFWW..
  ..WWWWFFWWWW..
  .WWWWWFFWWWWW.
  .gggggggggggg.`,
  // Buffer
  `
  WW....RR....WW W.....W
  WW...GGGG...WW .bGGGb.
  .b..GGGGGG..b. ..KGK..
  ..bGWKGGWKGb.. .WWWWW.
  ..GGWKGGWKGG.. .RYRYR.
  ...GGGGGGGG... .YRYRY.
  ....GGKKGG.... .G...G.
  ...WWWWWWWW...
  ..WWWWWWWWWW..
  ..YRRRYYRRRY..
  ..RYRYRRYRYR..
  ..RRYRRRRYRR..
  ...WWWWWWWW...
  ...GG....GG...`,
  // Bomb
  `
  ..........Y.R. ....sY.
  .........sRY.. ...g...
  .......ss.Y.Y. .ddddd.
  ......gg...... dWKdWKd
  ....dddddd.... ddddddd
  ...dgWddddd... .ddddd.
  ..dgddddddKd.. .Y...Y.
  ..ddWWddWWdd..
  ..ddWKddKWdd..
  ..dddddddddd..
  ..ddddRRdddd..
  ...dddddddd...
  ....dddddd....
  ...YY....YY...`,
  // Merchant King
  `
  ..Y..YY..Y.... Y.Y.Y..
  ..YY.YY.YY.... YYYYY..
  ..YYYRRYYY.... sKsKs.b
  ..ssssssss.b.b WWWWWbb
  ..sKssssKs..Y. RWWWRbY
  ..sssRRsss.bbb RRWRRbb
  ..WWWWWWWWbbbb RRRRR..
  .RWWWKKWWWbYYb
  RRRWWWWWWRbYbb
  sRRRWWWWRRbbYb
  .RRRRWWRRRbYYb
  .RRRRYYRRRRbb.
  .WKWWKWWKWW...
  ..bb....bb....`,
  // Termiernator
  `
  ......RR...... ...R...
  ......gg...... .ggggg.
  ...WWWWWWWg... .KRRRK.
  ..dWKKKKKKgd.. .ggggg.
  ..dWKRRKRRgd.. gdddddg
  ...Wggggggg... g.dYd.g
  ...gKWKWKWg... .gg.gg.
  WWg.gggggg.gWW
  gggddddddddggg
  gg.ddYYRRdd.gg
  gg.ddYYRRdd.gg
  R.R.dddddd.R.R
  ...ggg..ggg...
  ..WWgg..ggWW..`,
]);
