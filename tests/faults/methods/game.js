import { defineGame } from "quadcade";

class A {
  m0(a) {
    return a + 0;
  }
  m1(a) {
    return a + 1;
  }
  m2(a) {
    return a + 2;
  }
  m3(a) {
    return a + 3;
  }
  m4(a) {
    return a + 4;
  }
  m5(a) {
    return a + 5;
  }
  m6(a) {
    return a + 6;
  }
  m7(a) {
    return a + 7;
  }
  m8(a) {
    return a + 8;
  }
  m9(a) {
    return a + 9;
  }
  m10(a) {
    return a + 10;
  }
  m11(a) {
    return a + 11;
  }
  m12(a) {
    return a + 12;
  }
  m13(a) {
    return a + 13;
  }
  m14(a) {
    return a + 14;
  }
  m15(a) {
    return a + 15;
  }
  m16(a) {
    return a + 16;
  }
  m17(a) {
    return a + 17;
  }
  m18(a) {
    return a + 18;
  }
  m19(a) {
    return a + 19;
  }
  m20(a) {
    return a + 20;
  }
  m21(a) {
    return a + 21;
  }
  m22(a) {
    return a + 22;
  }
  m23(a) {
    return a + 23;
  }
  m24(a) {
    return a + 24;
  }
  m25(a) {
    return a + 25;
  }
  m26(a) {
    return a + 26;
  }
  m27(a) {
    return a + 27;
  }
  m28(a) {
    return a + 28;
  }
  m29(a) {
    return a + 29;
  }
  m30(a) {
    return a + 30;
  }
  m31(a) {
    return a + 31;
  }
  m32(a) {
    return a + 32;
  }
  m33(a) {
    return a + 33;
  }
  m34(a) {
    return a + 34;
  }
  m35(a) {
    return a + 35;
  }
}
export default defineGame({ title: "B", start: () => ({ state: () => ({ v: new A().m0(1) }) }) });
