var FA={float32:Float32Array,float16:Uint16Array,int32:Int32Array,int8:Int8Array,uint8:Uint8Array},RI=["float32","float16"],jQ=[...RI,"int32"],pQ=Object.keys(FA);var LQ=2**30;function F(I,A){if(!I)throw new TypeError(typeof A=="string"?A:A())}var DA=(I,A)=>I.length===A.length&&I.every((g,Q)=>g===A[Q]),t=I=>I.reduce((A,g)=>A*g,1),R=I=>RI.includes(I),H=I=>R(I)?Float32Array:Int32Array,P=I=>8*(FA[I]?.BYTES_PER_ELEMENT??.5),V=({dataType:I,shape:A})=>Math.ceil(t(A)*P(I)/8);var xI=I=>I.BYTES_PER_ELEMENT===1?new Int32Array(I):I;function OA(I){let A=Math.round(I);return A-I===.5&&A%2?A-1:A}var HI=Array.from({length:31},(I,A)=>2**(Math.max(A,1)-25));function qg(I){let A=I>>10&31,g=I&1023,Q=I>>15?-1:1;return A===31?g?NaN:Q*(1/0):Q*(A?1024+g:g)*HI[A]}function Tg(I){if(Number.isNaN(I))return 32256;let A=I<0||Object.is(I,-0)?32768:0,g=Math.abs(I);if(g>=65520)return A|31744;let Q=Math.max(Math.floor(Math.log2(g))+15,1);return A|(Q-1<<10)+OA(g/HI[Q])}function hA(I){let A=256**FA[I].BYTES_PER_ELEMENT,g=I==="uint8"?0:-A/2;return[g,g+A-1]}function wA(I){if(R(I))return I==="float16"?Q=>qg(Tg(Q)):Math.fround;let[A,g]=hA(I);return Q=>Math.trunc(Math.min(Math.max(Q,A),g))||0}var bI=(I,A)=>new Int32Array(new FA[I](A));var RA;function vg(I,A){let g=RA;RA=I;try{return A()}finally{RA=g}}var c=(I,A,g,Q)=>({dataType:I,shape:A,inputs:g,isStatic:g.every(B=>B.isStatic),label:RA,op:Q.op,args:Q.args,decomposed:Q.decomposed,host:Q.host,asFloats:void 0}),dA=I=>!I.isStatic&&!I.inputs.length;function X(I){let A=I.isStatic&&I.host&&I.inputs.map(X);return A&&A.every(Boolean)?I.host?.(...A):void 0}var WA=(I,A,g,Q)=>c(I,A,g,{host:Q}),ZA=(I,A,g)=>WA(I,A,[],()=>new(H(I))(g)),iA=(I,A)=>ZA(I.dataType,[],[A]);function nA(I,A){let g=new Set,Q=[...I];for(;Q.length;){let B=Q[Q.length-1],E=A(B)?[]:B.inputs.filter(C=>!A(C)&&!g.has(C));E.length?Q.push(...E.reverse()):Q.pop()&&!A(B)&&g.add(B)}return[...g]}function Kg(I,A){let g=new Set(I),Q=B=>B;for(let B of g){let C=B.isStatic&&B.host?void 0:vg(B.label,()=>A(B));C&&Object.assign(B,{op:"reshape",inputs:[C],host:Q}),B.inputs.forEach(i=>g.add(i))}return g}function UI(I,A,g){let Q=Kg(I,B=>A(B)??(g(B)?void 0:B.decomposed?.()));for(let B of Q)B.decomposed=B.asFloats=void 0}function U(I,A=I.length){let g=Array(A).fill(0);for(let Q=I.length-1,B=1;Q>=0;B*=I[Q--])I[Q]>1&&(g[Q+A-I.length]=B);return g}function cA(I,A,g){let Q=[...I.keys()].filter(a=>I[a]>1).reverse(),[B=-1,...E]=Q,[C,i]=[I[B]??1,t(I)],n=A.map(a=>a[B]??0),[e,s]=[A.map(()=>0),I.map(()=>0)];for(let a=0;a<i;a+=C){g(a,a+C,e,n);for(let o of E){let D=++s[o]===I[o],r=D?1-I[o]:1;for(let h=0;h<e.length;h++)e[h]+=r*A[h][o];if(!D)break;s[o]=0}}}function _A(I,A,g){let Q=new I.constructor(t(A));return cA(A,[g],(B,E,[C],[i])=>{for(let n=B,e=C;n<E;n++,e+=i)Q[n]=I[e]}),Q}var VA=(I,A,g)=>t(A)===t(g)?I:_A(I,g,U(A,g.length));function jI(I,[A,g,Q],B){let E=new I.constructor(A*B.length*Q);for(let C=0,i=0;C<A;C++)for(let n of B){let e=(C*g+n)*Q;for(let s=e;s<e+Q;s++)E[i++]=I[s]}return E}function pI(I,A,g){let Q=new I(A.reduce((B,E)=>B+E.length,0));for(let B=0,E=0;B<g;B++)for(let C of A){let i=C.length/g;Q.set(C.subarray(B*i,(B+1)*i),E),E+=i}return Q}var x=(I,A)=>({base:I,offset:0,shape:A,strides:U(A)});function $({shape:I,strides:A}){for(let g=I.length-1,Q=1;g>=0;Q*=I[g--])if(I[g]>1&&A[g]!==Q)return!1;return!0}function W(I,A){let g=A.map(()=>0),[Q,B,E]=[I.shape.length,1,0];for(let C=A.length-1;C>=0;C--)if(A[C]!==1){for(;B%A[C];){let i=I.shape[--Q];if(B===1)E=I.strides[Q];else if(i>1&&I.strides[Q]!==B*E)return;B*=i}g[C]=E,[B,E]=[B/A[C],E*A[C]]}return{base:I.base,offset:I.offset,shape:A,strides:g}}function K({base:I,offset:A,strides:g},Q){let B=Q.length-g.length;return{base:I,offset:A,shape:Q,strides:Q.map((E,C)=>g[C-B]??0)}}function j(I,A,g,Q,B=1){let[E,C]=[[...I.shape],[...I.strides]];return[E[A],C[A]]=[Q,Q>1?C[A]*B:0],{base:I.base,offset:I.offset+g*I.strides[A],shape:E,strides:C}}var XA=(I,A)=>({...I,shape:A.map(g=>I.shape[g]),strides:A.map(g=>I.strides[g])}),eA={reshape:(I,{shape:A})=>W(I,A),transpose:(I,{args:A})=>XA(I,A.order),expand:(I,{shape:A})=>K(I,A),slice:(I,{args:A})=>j(I,A.axis,A.start,A.count,A.stride)};function k(I){let A=eA[I.op??""];return A?.(k(I.inputs[0]),I)??x(I,I.shape)}var m=I=>$(I)&&t(I.shape)===t(I.base.shape);function zg(I,A,g){return dA(I)?A.result():g?g(I,A):I.inputs.length?A.onHost():A.known(I.host?.(),I.shape)}function Og(I,A){let g=A.view(A.step=I);return(!g.base.isStatic&&g.base.port===void 0&&$(g)&&g.base.bytes===4*t(I.shape)?g:A.copy(A.result(I.shape,!1),g)).base}async function LI(I,A,g,Q,B){try{UI(I,e=>g[e.op??""]?.(A.step=e,A),e=>!!Q(e)),A.fuse(I);let C=nA(I,()=>!1);for(let e of C)A.operands.set(A.step=e,zg(e,A,Q(e)));let i=C.filter(dA),n=i.map((e,s)=>Object.assign(A.view(e).base,{port:s}));for(let e of I)n.push(Object.assign(Og(e,A),{port:n.length}));return await B(A,i,n)}catch(E){throw A.constants.forEach(C=>C.free()),E}}var Wg=2**27,z=class I{#A;#g=1;#Q=!1;#I;#E=0;#C=[];#B;#i=new Map;constructor(A,g){this.#A=A,this.descriptor=g,this.#B=A.allocate(V(g),"one tensor of weights")}write(A,g){let Q=Math.min(-g&3,A.length),B=A.length-(A.length-Q&3);Q<B&&this.#A.write(this.#B,g+Q,A.subarray(Q,B)),this.#n(A.subarray(0,Q),g),this.#n(A.subarray(B),g+B)}#n(A,g){if(!A.length)return;let Q=this.#i.get(g&-4)??new Uint8Array(4);Q.set(A,g&3),this.#i.set(g&-4,Q),this.#A.write(this.#B,g&-4,Q)}view(A){this.#Q=!0;let[{dataType:g},Q]=[this.descriptor,V(this.descriptor)],B={bytes:Q,isStatic:!0,address:this.#B,dataType:g};return{...x(B,A),offset:this.#E}}static canJoin(A){let g=A[0].#I&&A[0].#I.#C;if(g)return g.length===A.length&&g.every((E,C)=>E===A[C]);let Q=A.map(({descriptor:E})=>t(E.shape)*P(E.dataType));return Q.reduce((E,C)=>E+C)<=8*Wg&&A.every((E,C)=>!E.#Q&&!E.#I&&Q[C]%32===0)}static join(A){if(A[0].#I)return A[0].#I;let[g,{dataType:Q}]=[A[0].#A,A[0].descriptor],B=A.reduce((i,n)=>i+t(n.descriptor.shape),0),E=new I(g,{dataType:Q,shape:[B]});[E.#C,E.#g]=[A,A.length];let C=0;for(let i of A){let n=C*P(Q)/8;g.copy(i.#B,E.#B,V(i.descriptor),n),g.free(i.#B),[i.#I,i.#B,i.#E]=[E,E.#B,C],C+=t(i.descriptor.shape)}return E}hold(){return this.#g++,this}free(){--this.#g||(this.#I?this.#I.free():this.#A.free(this.#B))}};var PI=`
const SIGN = 0x80000000u;
const INFINITE = 0x7f800000u;
const NAN = 0x7fc00000u;
fn float(a: u32) -> f32 { return bitcast<f32>(a); }
fn bits(x: f32) -> u32 { return bitcast<u32>(x); }
fn size_of(a: u32) -> u32 { return a & ~SIGN; }
fn is_nan(a: u32) -> bool { return size_of(a) > INFINITE; }
fn is_normal(a: u32) -> bool { return size_of(a) - 0x800000u < 0x7f000000u; }
fn fraction_of(a: u32) -> u32 { return (a & 0x7fffffu) | 0x800000u; }
fn exponent_of(a: u32) -> i32 { return i32(size_of(a) >> 23) - 127; }
fn rank(a: u32) -> i32 { return select(i32(a), -i32(size_of(a)), a >= SIGN); }
fn ordered(a: u32, b: u32) -> bool { return max(size_of(a), size_of(b)) <= INFINITE; }
fn below(a: u32, b: u32) -> bool { return ordered(a, b) & (rank(a) < rank(b)); }
fn same(a: u32, b: u32) -> bool { return ordered(a, b) & (rank(a) == rank(b)); }
fn higher(a: u32, b: u32) -> u32 { return select(a, b, below(a, b) | is_nan(b)); }
fn lower(a: u32, b: u32) -> u32 { return select(a, b, below(b, a) | is_nan(b)); }
fn bounded(x: f32, low: f32, high: f32) -> u32 {
return lower(higher(bits(x), bits(low)), bits(high));
}
fn from_half(half: u32) -> u32 {
let size = half & 0x7fffu;
let normal = (size << 13) + select(112u << 23, 224u << 23, size >= 0x7c00u);
return select(normal, bits(f32(size) * 0x1p-24f), size < 0x400u) | ((half ^ size) << 16);
}
fn widened(word: u32, at: u32, kind: i32) -> u32 {
let width = u32(abs(kind));
let top = word << (32 - width - at * width % 32);
if (kind < 0) { return u32(i32(top) >> (32 - width)); }
if (kind == 16) { return from_half(top >> 16); }
return top >> (32 - width);
}
fn to_half(a: u32) -> u32 {
let size = size_of(a);
if (size >= bits(65520.0)) { return select((a & SIGN) | INFINITE, a, is_nan(a)); }
if (size < bits(0x1p-14f)) { return (a & SIGN) | bits(round(float(size) * 0x1p24f) * 0x1p-24f); }
return (a + 0xfffu + ((a >> 13) & 1)) & ~0x1fffu;
}
fn to_integer(a: u32) -> i32 {
if (is_nan(a)) { return 0; }
return select(i32(float(a)), i32(0x7fffffffu + (a >> 31)), exponent_of(a) > 30);
}
fn divide(x: f32, y: f32) -> f32 {
let a = bits(x);
let b = bits(y);
let sign = (a ^ b) & SIGN;
if (size_of(b) == 0) { return float(select(sign | INFINITE, NAN, size_of(a) == 0 || is_nan(a))); }
let divisor = fraction_of(b);
let shift = u32(fraction_of(a) < divisor);
let exponent = exponent_of(a) - exponent_of(b) - i32(shift);
if (!is_normal(a) || !is_normal(b) || exponent < -126) { return x / y; }
if (exponent > 127) { return float(sign | INFINITE); }
let dividend = fraction_of(a) << shift;
let low = u32(f32(dividend) / f32(divisor) * 0x1p23f) - 16;
let quotient = low + ((dividend << 23) - low * divisor + divisor / 2) / divisor;
return float(sign | ((u32(exponent + 126) << 23) + quotient));
}
fn root(x: f32) -> f32 {
let a = bits(x);
if (below(a, 0)) { return float(NAN); }
if (!is_normal(a)) { return select(x, sqrt(x), size_of(a) - 1 < 0x800000u); }
let square = fraction_of(a) << u32(exponent_of(a) & 1);
var result = u32(sqrt(f32(square) * 0x1p23f));
result += u32(i32(round(f32(i32((square << 23) - result * result)) / f32(2 * result))));
let rest = i32((square << 23) - result * result);
result += u32(rest > i32(result)) - u32(rest <= -i32(result));
return float((u32((exponent_of(a) >> 1) + 126) << 23) + result);
}
fn exponential(x: f32) -> f32 {
let a = bits(x);
if (below(a, bits(-104.0))) { return 0; }
if (!below(a, bits(88.72284))) { return float(select(INFINITE, NAN, is_nan(a))); }
return exp(x);
}
fn share(score: f32, peak: f32) -> f32 {
return select(exponential(score - peak), 0, bits(score) == (SIGN | INFINITE));
}
fn is_small(x: f32, limit: f32) -> bool { return size_of(bits(x)) < bits(limit); }
fn with_sign_of(x: f32, size: f32) -> f32 { return float(bits(size) | (bits(x) & SIGN)); }
fn expm1(x: f32) -> f32 {
let series = x * (1.0 + x * (0.5 + x * (0.1666666667 + x * (0.04166666667 + x * (0.008333333333 + x * (0.001388888889 + x * (0.0001984126984)))))));
return select(exponential(x) - 1, series, is_small(x, 0.35));
}
fn logarithm(x: f32) -> f32 {
var a = bits(x);
if (size_of(a) == 0) { return float(SIGN | INFINITE); }
if (a >= INFINITE) { return float(select(NAN, a, a == INFINITE)); }
let is_tiny = a < 0x800000u;
a = select(a, bits(f32(a)), is_tiny) - 0x3f3504f3u;
let exponent = f32((i32(a) >> 23) - select(0, 149, is_tiny));
let fraction = float((a & 0x7fffffu) + 0x3f3504f3u);
let ratio = (fraction - 1) / (fraction + 1);
let square = ratio * ratio;
let series = ratio * (2.0 + square * (0.6666666667 + square * (0.4 + square * (0.2857142857 + square * (0.2222222222)))));
return exponent * 0.6931471805599453 + series;
}
fn power(x: f32, y: f32) -> f32 {
let a = bits(x);
let b = bits(y);
if (size_of(b) == 0 || a == bits(1.0)) { return 1; }
if (!ordered(a, b)) { return float(NAN); }
let is_whole = exponent_of(b) > 23 || y == floor(y);
if (!is_whole && a > SIGN && size_of(a) < INFINITE) { return float(NAN); }
var result = 1.0;
var base = float(size_of(a));
if (is_whole && is_small(y, 128.0)) {
for (var rest = u32(abs(y)); rest > 0; rest >>= 1) {
if ((rest & 1) == 1) { result *= base; }
base *= base;
}
if (b >= SIGN) { result = divide(1, result); }
} else if (b == bits(0.5)) {
result = root(base);
} else if (bits(base) != bits(1.0)) {
result = exponential(y * logarithm(base));
}
let is_odd = is_whole && exponent_of(b) < 24 && (i32(y) & 1) == 1;
return select(result, with_sign_of(x, result), is_odd);
}
fn integer_power(i: i32, j: i32) -> i32 {
if (j < 0 && abs(i) != 1) { return 0; }
var result = 1;
var base = i;
for (var rest = u32(j); rest > 0; rest >>= 1) {
if ((rest & 1) == 1) { result *= base; }
base *= base;
}
return result;
}
fn sigmoid(x: f32) -> f32 {
let small = exponential(float(bits(x) | SIGN));
return select(1, small, bits(x) >= SIGN) / (small + 1);
}
fn hyperbolic_tangent(x: f32) -> f32 {
let small = exponential(2 * float(bits(x) | SIGN));
let square = x * x;
let series = x * (1.0 + square * (-0.3333333333 + square * (0.1333333333 + square * (-0.05396825397 + square * (0.02186948854)))));
return select(with_sign_of(x, (1 - small) / (small + 1)), series, is_small(x, 0.3));
}
fn erfc(x: f32) -> f32 {
let size = float(lower(size_of(bits(x)), bits(11.0)));
let t = 1 / (size * 0.3275911 + 1);
return t * (0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * (1.061405429))))) * exponential(-size * size);
}
fn erf(x: f32) -> f32 {
let square = x * x;
let series = x * (1.128379167 + square * (-0.376126389 + square * (0.1128379167 + square * (-0.02686617065))));
return select(with_sign_of(x, 1 - erfc(x)), series, is_small(x, 0.25));
}
fn gelu(x: f32) -> f32 {
let tail = 0.5 * erfc(x * 0.7071067811865476);
return x * select(1 - tail, tail, bits(x) >= SIGN);
}
fn turn_bits(at: u32) -> u32 {
let words = array(0u, 683565275u, 2475754826u, 2131351028u, 2102212464u, 920167782u, 1326507024u);
return (words[at / 32] << (at % 32)) | ((words[at / 32 + 1] >> 1) >> (31 - at % 32));
}
fn wave(x: f32, quarters: u32) -> f32 {
let a = bits(x);
if (size_of(a) >= INFINITE) { return float(NAN); }
var quadrant = quarters;
var rest = x;
if (!is_small(x, 0.78)) {
let m = fraction_of(a);
let at = u32(exponent_of(a) + 9);
let fine = turn_bits(at + 32);
let middle = (m >> 16) * (fine & 0xffffu) + (((m & 0xffffu) * (fine & 0xffffu)) >> 16);
let carried = ((m & 0xffffu) * (fine >> 16) + (middle & 0xffffu)) >> 16;
let turns = m * turn_bits(at) + (m >> 16) * (fine >> 16) + (middle >> 16) + carried;
let nearest = (turns + 0x20000000u) >> 30;
rest = (f32(i32(turns - (nearest << 30))) + f32(m * fine) * 0x1p-32f) * 1.4629180792671596e-09;
quadrant += select(nearest, 4 - nearest, a >= SIGN);
rest = select(rest, -rest, a >= SIGN);
}
let square = rest * rest;
let sine = rest * (1.0 + square * (-0.1666666667 + square * (0.008333333333 + square * (-0.0001984126984 + square * (2.755731922e-06)))));
let cosine = (1.0 + square * (-0.5 + square * (0.04166666667 + square * (-0.001388888889 + square * (2.48015873e-05 + square * (-2.755731922e-07))))));
return float(bits(select(sine, cosine, (quadrant & 1) == 1)) ^ ((quadrant >> 1) << 31));
}
`,MA={"add.f":`fn add_f(a: u32, b: u32) -> u32 {
let x = bitcast<f32>(a); let y = bitcast<f32>(b); return bitcast<u32>(x + y);
}`,"sub.f":`fn sub_f(a: u32, b: u32) -> u32 {
let x = bitcast<f32>(a); let y = bitcast<f32>(b); return bitcast<u32>(x - y);
}`,"mul.f":`fn mul_f(a: u32, b: u32) -> u32 {
let x = bitcast<f32>(a); let y = bitcast<f32>(b); return bitcast<u32>(x * y);
}`,"mulAdd.f":`fn mulAdd_f(a: u32, b: u32, c: u32) -> u32 {
let x = bitcast<f32>(a); let y = bitcast<f32>(b); let z = bitcast<f32>(c); return bitcast<u32>(x * y + z);
}`,"div.f":`fn div_f(a: u32, b: u32) -> u32 {
let x = bitcast<f32>(a); let y = bitcast<f32>(b); return bitcast<u32>(divide(x, y));
}`,"exactDiv.f":`fn exactDiv_f(a: u32, b: u32) -> u32 {
let x = bitcast<f32>(a); let y = bitcast<f32>(b); return bitcast<u32>(divide(x, y));
}`,"pow.f":`fn pow_f(a: u32, b: u32) -> u32 {
let x = bitcast<f32>(a); let y = bitcast<f32>(b); return bitcast<u32>(power(x, y));
}`,"max.f":`fn max_f(a: u32, b: u32) -> u32 {
return bitcast<u32>(higher(a, b));
}`,"min.f":`fn min_f(a: u32, b: u32) -> u32 {
return bitcast<u32>(lower(a, b));
}`,"abs.f":`fn abs_f(a: u32) -> u32 {
return bitcast<u32>(size_of(a));
}`,"sign.f":`fn sign_f(a: u32) -> u32 {
return bitcast<u32>(select((a & SIGN) | bits(1.0), a, size_of(a) == 0 || is_nan(a)));
}`,"relu.f":`fn relu_f(a: u32) -> u32 {
return bitcast<u32>(higher(a, 0));
}`,"equal.f":`fn equal_f(a: u32, b: u32) -> u32 {
return bitcast<u32>(u32(same(a, b)));
}`,"notEqual.f":`fn notEqual_f(a: u32, b: u32) -> u32 {
return bitcast<u32>(u32(!same(a, b)));
}`,"greater.f":`fn greater_f(a: u32, b: u32) -> u32 {
return bitcast<u32>(u32(below(b, a)));
}`,"greaterOrEqual.f":`fn greaterOrEqual_f(a: u32, b: u32) -> u32 {
return bitcast<u32>(u32(below(b, a) || same(a, b)));
}`,"lesser.f":`fn lesser_f(a: u32, b: u32) -> u32 {
return bitcast<u32>(u32(below(a, b)));
}`,"lesserOrEqual.f":`fn lesserOrEqual_f(a: u32, b: u32) -> u32 {
return bitcast<u32>(u32(below(a, b) || same(a, b)));
}`,"sqrt.f":`fn sqrt_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(root(x));
}`,"ceil.f":`fn ceil_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(select(a, bits(ceil(x)), exponent_of(a) < 23));
}`,"floor.f":`fn floor_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(select(a, bits(floor(x)), exponent_of(a) < 23));
}`,"roundEven.f":`fn roundEven_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(select(a, bits(round(x)), exponent_of(a) < 23));
}`,"clamp.f":`fn clamp_f(a: u32, b: u32, c: u32) -> u32 {
let x = bitcast<f32>(a); let y = bitcast<f32>(b); let z = bitcast<f32>(c); return bitcast<u32>(bounded(x, y, z));
}`,"prelu.f":`fn prelu_f(a: u32, b: u32) -> u32 {
let x = bitcast<f32>(a); let y = bitcast<f32>(b); return bitcast<u32>(select(a, bits(x * y), below(a, 0)));
}`,"hardSwish.f":`fn hardSwish_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(x * divide(float(bounded(x + 3, 0, 6)), 6));
}`,"silu.f":`fn silu_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(x * sigmoid(x));
}`,"isNaN.f":`fn isNaN_f(a: u32) -> u32 {
return bitcast<u32>(u32(is_nan(a)));
}`,"isInfinite.f":`fn isInfinite_f(a: u32) -> u32 {
return bitcast<u32>(u32(size_of(a) == INFINITE));
}`,"finiteOrZero.f":`fn finiteOrZero_f(a: u32) -> u32 {
return bitcast<u32>(select(0, a, size_of(a) < INFINITE));
}`,"toInteger.f":`fn toInteger_f(a: u32) -> u32 {
return bitcast<u32>(to_integer(a));
}`,"toHalf.f":`fn toHalf_f(a: u32) -> u32 {
return bitcast<u32>(to_half(a));
}`,"exp.f":`fn exp_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(exponential(x));
}`,"expm1.f":`fn expm1_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(expm1(x));
}`,"log.f":`fn log_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(logarithm(x));
}`,"sigmoid.f":`fn sigmoid_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(sigmoid(x));
}`,"tanh.f":`fn tanh_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(hyperbolic_tangent(x));
}`,"erf.f":`fn erf_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(erf(x));
}`,"gelu.f":`fn gelu_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(gelu(x));
}`,"geluTanh.f":`fn geluTanh_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(x * sigmoid(x * (x * x * 0.07135481627260025 + 1.5957691216057308)));
}`,"sin.f":`fn sin_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(wave(x, 0));
}`,"cos.f":`fn cos_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(wave(x, 1));
}`,"tan.f":`fn tan_f(a: u32) -> u32 {
let x = bitcast<f32>(a); return bitcast<u32>(divide(wave(x, 0), wave(x, 1)));
}`,"add.i":`fn add_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(i + j);
}`,"sub.i":`fn sub_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(i - j);
}`,"mul.i":`fn mul_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(i * j);
}`,"div.i":`fn div_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(select(i / j, 0, j == 0));
}`,"pow.i":`fn pow_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(integer_power(i, j));
}`,"max.i":`fn max_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(max(i, j));
}`,"min.i":`fn min_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(min(i, j));
}`,"abs.i":`fn abs_i(a: u32) -> u32 {
let i = bitcast<i32>(a); return bitcast<u32>(abs(i));
}`,"sign.i":`fn sign_i(a: u32) -> u32 {
let i = bitcast<i32>(a); return bitcast<u32>(sign(i));
}`,"relu.i":`fn relu_i(a: u32) -> u32 {
let i = bitcast<i32>(a); return bitcast<u32>(max(i, 0));
}`,"equal.i":`fn equal_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(u32(i == j));
}`,"notEqual.i":`fn notEqual_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(u32(i != j));
}`,"greater.i":`fn greater_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(u32(i > j));
}`,"greaterOrEqual.i":`fn greaterOrEqual_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(u32(i >= j));
}`,"lesser.i":`fn lesser_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(u32((i) < j));
}`,"lesserOrEqual.i":`fn lesserOrEqual_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(u32(i <= j));
}`,"copy.i":`fn copy_i(a: u32) -> u32 {
return bitcast<u32>(a);
}`,"where.i":`fn where_i(a: u32, b: u32, c: u32) -> u32 {
return bitcast<u32>(select(c, b, a != 0));
}`,"logicalAnd.i":`fn logicalAnd_i(a: u32, b: u32) -> u32 {
return bitcast<u32>(u32(a != 0 && b != 0));
}`,"logicalOr.i":`fn logicalOr_i(a: u32, b: u32) -> u32 {
return bitcast<u32>(u32((a | b) != 0));
}`,"logicalXor.i":`fn logicalXor_i(a: u32, b: u32) -> u32 {
return bitcast<u32>(u32((a == 0) != (b == 0)));
}`,"logicalNot.i":`fn logicalNot_i(a: u32) -> u32 {
return bitcast<u32>(u32(a == 0));
}`,"toFloat.i":`fn toFloat_i(a: u32) -> u32 {
let i = bitcast<i32>(a); return bitcast<u32>(f32(i));
}`,"toByte.i":`fn toByte_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(((i - j) & 255) + j);
}`,"cell.i":`fn cell_i(a: u32, b: u32) -> u32 {
let i = bitcast<i32>(a); let j = bitcast<i32>(b); return bitcast<u32>(select(min(i, j - 1), max(i + j, 0), i < 0));
}`,"dequantize.i":`fn dequantize_i(a: u32, b: u32, c: u32) -> u32 {
let i = bitcast<i32>(a); let y = bitcast<f32>(b); let k = bitcast<i32>(c); return bitcast<u32>(select(f32(i) - f32(k), f32(i - k), (i ^ k) >= 0) * y);
}`},AA={map:{reads:["x0","x1","x2","x3","x4","x5","x6"],lists:{axes:30,numbers:4},floats:[],integers:["items","y","x0","x1","x2","x3","x4","x5","x6","rank"],constants:[],threads:64,work:["items"],source:`
struct Arguments { axes: array<vec4i, 30>, numbers: array<vec4i, 4>, items: i32, y: i32, x0: i32, x1: i32, x2: i32, x3: i32, x4: i32, x5: i32, x6: i32, rank: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;
@group(0) @binding(2)
var<storage, read> x0_words: array<u32>;
fn x0_bits(i: i32) -> u32 {
let at = u32(args.x0 + i);
if (x0_TYPE == 32) { return x0_words[at]; }
return widened(x0_words[at / (32 / abs(x0_TYPE))], at, x0_TYPE);
}
fn x0_at(i: i32) -> f32 { return float(x0_bits(i)); }
@group(0) @binding(3)
var<storage, read> x1_words: array<u32>;
fn x1_bits(i: i32) -> u32 {
let at = u32(args.x1 + i);
if (x1_TYPE == 32) { return x1_words[at]; }
return widened(x1_words[at / (32 / abs(x1_TYPE))], at, x1_TYPE);
}
fn x1_at(i: i32) -> f32 { return float(x1_bits(i)); }
@group(0) @binding(4)
var<storage, read> x2_words: array<u32>;
fn x2_bits(i: i32) -> u32 {
let at = u32(args.x2 + i);
if (x2_TYPE == 32) { return x2_words[at]; }
return widened(x2_words[at / (32 / abs(x2_TYPE))], at, x2_TYPE);
}
fn x2_at(i: i32) -> f32 { return float(x2_bits(i)); }
@group(0) @binding(5)
var<storage, read> x3_words: array<u32>;
fn x3_bits(i: i32) -> u32 {
let at = u32(args.x3 + i);
if (x3_TYPE == 32) { return x3_words[at]; }
return widened(x3_words[at / (32 / abs(x3_TYPE))], at, x3_TYPE);
}
fn x3_at(i: i32) -> f32 { return float(x3_bits(i)); }
@group(0) @binding(6)
var<storage, read> x4_words: array<u32>;
fn x4_bits(i: i32) -> u32 {
let at = u32(args.x4 + i);
if (x4_TYPE == 32) { return x4_words[at]; }
return widened(x4_words[at / (32 / abs(x4_TYPE))], at, x4_TYPE);
}
fn x4_at(i: i32) -> f32 { return float(x4_bits(i)); }
@group(0) @binding(7)
var<storage, read> x5_words: array<u32>;
fn x5_bits(i: i32) -> u32 {
let at = u32(args.x5 + i);
if (x5_TYPE == 32) { return x5_words[at]; }
return widened(x5_words[at / (32 / abs(x5_TYPE))], at, x5_TYPE);
}
fn x5_at(i: i32) -> f32 { return float(x5_bits(i)); }
@group(0) @binding(8)
var<storage, read> x6_words: array<u32>;
fn x6_bits(i: i32) -> u32 {
let at = u32(args.x6 + i);
if (x6_TYPE == 32) { return x6_words[at]; }
return widened(x6_words[at / (32 / abs(x6_TYPE))], at, x6_TYPE);
}
fn x6_at(i: i32) -> f32 { return float(x6_bits(i)); }
@compute @workgroup_size(64)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 64 + thread;
if (id >= args.items) { return; }
var rest = id;
var first = vec4i();
var second = vec4i();
for (var axis = 0; axis < args.rank; axis++) {
let size = args.axes[3 * axis].x;
first += (rest % size) * args.axes[3 * axis + 1];
second += (rest % size) * args.axes[3 * axis + 2];
rest /= size;
}
let result = formula(array(first.y, first.z, first.w, second.x, second.y, second.z, second.w));
if (result.y < SIGN) { y_words[args.y + first.x + i32(result.y)] = result.x; }
}`},claim:{reads:["positions"],lists:{},floats:[],integers:["items","y","positions"],constants:[],threads:64,work:["items"],source:`
struct Arguments { items: i32, y: i32, positions: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<atomic<i32>>;
@group(0) @binding(2)
var<storage, read> positions_words: array<u32>;
fn positions_bits(i: i32) -> u32 {
let at = u32(args.positions + i);
if (positions_TYPE == 32) { return positions_words[at]; }
return widened(positions_words[at / (32 / abs(positions_TYPE))], at, positions_TYPE);
}
fn positions_at(i: i32) -> f32 { return float(positions_bits(i)); }
@compute @workgroup_size(64)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 64 + thread;
if (id < args.items) { atomicMax(&y_words[i32(positions_bits(id))], id); }
}`},reduce:{reads:["x"],lists:{},floats:[],integers:["items","y","x","length","inner"],constants:["LANES"],threads:64,work:["items","LANES"],source:`
struct Arguments { items: i32, y: i32, x: i32, length: i32, inner: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;
@group(0) @binding(2)
var<storage, read> x_words: array<u32>;
fn x_bits(i: i32) -> u32 {
let at = u32(args.x + i);
if (x_TYPE == 32) { return x_words[at]; }
return widened(x_words[at / (32 / abs(x_TYPE))], at, x_TYPE);
}
fn x_at(i: i32) -> f32 { return float(x_bits(i)); }
const LINES = 64 / LANES;
var<workgroup> shares: array<u32, 64>;
fn publish(own: u32, thread: i32) {
workgroupBarrier();
shares[thread] = own;
workgroupBarrier();
}
fn whole(own: u32, thread: i32, start: i32) -> u32 {
if (LANES == 1) { return own; }
publish(own, thread);
var a = shares[thread % LINES];
for (var lane = 1; lane < LANES; lane++) {
let b = shares[lane * LINES + thread % LINES];
a = combine(a, b);
}
return a;
}
@compute @workgroup_size(64)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 64 + thread;
let lane = thread / LINES;
let item = min(group * LINES + thread % LINES, args.items - 1);
let is_real = item == group * LINES + thread % LINES;
let inner = args.inner;
let start = item / inner * inner * args.length + item % inner;
var result = x_bits(start + lane * inner);
for (var i = lane + LANES; i < args.length; i += LANES) {
result = combine(result, x_bits(start + i * inner));
}
result = whole(result, thread, start);
if (is_real && lane == 0) { y_words[args.y + item] = result; }
}`},argExtreme:{reads:["x"],lists:{},floats:[],integers:["items","y","x","length","inner"],constants:["LANES"],threads:64,work:["items","LANES"],source:`
struct Arguments { items: i32, y: i32, x: i32, length: i32, inner: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;
@group(0) @binding(2)
var<storage, read> x_words: array<u32>;
fn x_bits(i: i32) -> u32 {
let at = u32(args.x + i);
if (x_TYPE == 32) { return x_words[at]; }
return widened(x_words[at / (32 / abs(x_TYPE))], at, x_TYPE);
}
fn x_at(i: i32) -> f32 { return float(x_bits(i)); }
const LINES = 64 / LANES;
var<workgroup> shares: array<u32, 64>;
fn publish(own: u32, thread: i32) {
workgroupBarrier();
shares[thread] = own;
workgroupBarrier();
}
fn better(a: u32, b: u32, start: i32) -> u32 {
let early = x_bits(start + i32(min(a, b)) * args.inner);
let late = x_bits(start + i32(max(a, b)) * args.inner);
return select(min(a, b), max(a, b), combine(late, early) != 0);
}
fn whole(own: u32, thread: i32, start: i32) -> u32 {
if (LANES == 1) { return own; }
publish(own, thread);
var a = shares[thread % LINES];
for (var lane = 1; lane < LANES; lane++) {
let b = shares[lane * LINES + thread % LINES];
a = better(a, b, start);
}
return a;
}
@compute @workgroup_size(64)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 64 + thread;
let lane = thread / LINES;
let item = min(group * LINES + thread % LINES, args.items - 1);
let is_real = item == group * LINES + thread % LINES;
let inner = args.inner;
let start = item / inner * inner * args.length + item % inner;
var best = 0u;
for (var i = lane; i < args.length; i += LANES) { best = better(best, u32(i), start); }
best = whole(best, thread, start);
if (is_real && lane == 0) { y_words[args.y + item] = best; }
}`},runningSum:{reads:["x"],lists:{},floats:[],integers:["items","y","x","length","exclusive","reversed","inner"],constants:["LANES"],threads:64,work:["items","LANES"],source:`
struct Arguments { items: i32, y: i32, x: i32, length: i32, exclusive: i32, reversed: i32, inner: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;
@group(0) @binding(2)
var<storage, read> x_words: array<u32>;
fn x_bits(i: i32) -> u32 {
let at = u32(args.x + i);
if (x_TYPE == 32) { return x_words[at]; }
return widened(x_words[at / (32 / abs(x_TYPE))], at, x_TYPE);
}
fn x_at(i: i32) -> f32 { return float(x_bits(i)); }
const LINES = 64 / LANES;
var<workgroup> shares: array<u32, 64>;
fn publish(own: u32, thread: i32) {
workgroupBarrier();
shares[thread] = own;
workgroupBarrier();
}
@compute @workgroup_size(64)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 64 + thread;
let lane = thread / LINES;
let item = min(group * LINES + thread % LINES, args.items - 1);
let is_real = item == group * LINES + thread % LINES;
let inner = args.inner;
let start = item / inner * inner * args.length + item % inner;
let stretch = (args.length + LANES - 1) / LANES;
let end = min((lane + 1) * stretch, args.length);
let stride = select(inner, -inner, args.reversed != 0);
let first = start + args.reversed * (args.length - 1) * inner;
var sum = 0u;
if (LANES > 1) {
for (var i = lane * stretch; i < end; i++) { sum = combine(sum, x_bits(first + i * stride)); }
publish(sum, thread);
sum = 0;
for (var i = 0; i < lane; i++) { sum = combine(sum, shares[i * LINES + thread % LINES]); }
}
for (var i = lane * stretch; i < end && is_real; i++) {
let next = combine(sum, x_bits(first + i * stride));
y_words[args.y + first + i * stride] = select(next, sum, args.exclusive != 0);
sum = next;
}
}`},softmax:{reads:["x"],lists:{},floats:[],integers:["items","y","x","length"],constants:["LANES"],threads:64,work:["items","LANES"],source:`
struct Arguments { items: i32, y: i32, x: i32, length: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;
@group(0) @binding(2)
var<storage, read> x_words: array<u32>;
fn x_bits(i: i32) -> u32 {
let at = u32(args.x + i);
if (x_TYPE == 32) { return x_words[at]; }
return widened(x_words[at / (32 / abs(x_TYPE))], at, x_TYPE);
}
fn x_at(i: i32) -> f32 { return float(x_bits(i)); }
const LINES = 64 / LANES;
var<workgroup> shares: array<u32, 64>;
fn publish(own: u32, thread: i32) {
workgroupBarrier();
shares[thread] = own;
workgroupBarrier();
}
fn total(own: u32, thread: i32, start: i32) -> u32 {
if (LANES == 1) { return own; }
publish(own, thread);
var a = shares[thread % LINES];
for (var lane = 1; lane < LANES; lane++) {
let b = shares[lane * LINES + thread % LINES];
a = bits(float(a) + float(b));
}
return a;
}
fn highest(own: u32, thread: i32, start: i32) -> u32 {
if (LANES == 1) { return own; }
publish(own, thread);
var a = shares[thread % LINES];
for (var lane = 1; lane < LANES; lane++) {
let b = shares[lane * LINES + thread % LINES];
a = higher(a, b);
}
return a;
}
@compute @workgroup_size(64)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 64 + thread;
let lane = thread / LINES;
let item = min(group * LINES + thread % LINES, args.items - 1);
let is_real = item == group * LINES + thread % LINES;
let inner = 1;
let start = item / inner * inner * args.length + item % inner;
var top = SIGN | INFINITE;
for (var i = lane; i < args.length; i += LANES) { top = higher(top, x_bits(start + i)); }
let peak = float(highest(top, thread, start));
var sum = 0.0;
for (var i = lane; i < args.length; i += LANES) { sum += share(x_at(start + i), peak); }
sum = float(total(bits(sum), thread, start));
if (!is_real) { return; }
for (var i = lane; i < args.length; i += LANES) { y_words[args.y + start + i] = bits(divide(share(x_at(start + i), peak), sum)); }
}`},normalize:{reads:["x","scale","bias"],lists:{},floats:["epsilon"],integers:["items","y","x","scale","bias","length","centred"],constants:["LANES"],threads:64,work:["items","LANES"],source:`
struct Arguments { epsilon: f32, items: i32, y: i32, x: i32, scale: i32, bias: i32, length: i32, centred: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;
@group(0) @binding(2)
var<storage, read> x_words: array<u32>;
fn x_bits(i: i32) -> u32 {
let at = u32(args.x + i);
if (x_TYPE == 32) { return x_words[at]; }
return widened(x_words[at / (32 / abs(x_TYPE))], at, x_TYPE);
}
fn x_at(i: i32) -> f32 { return float(x_bits(i)); }
@group(0) @binding(3)
var<storage, read> scale_words: array<u32>;
fn scale_bits(i: i32) -> u32 {
let at = u32(args.scale + i);
if (scale_TYPE == 32) { return scale_words[at]; }
return widened(scale_words[at / (32 / abs(scale_TYPE))], at, scale_TYPE);
}
fn scale_at(i: i32) -> f32 { return float(scale_bits(i)); }
@group(0) @binding(4)
var<storage, read> bias_words: array<u32>;
fn bias_bits(i: i32) -> u32 {
let at = u32(args.bias + i);
if (bias_TYPE == 32) { return bias_words[at]; }
return widened(bias_words[at / (32 / abs(bias_TYPE))], at, bias_TYPE);
}
fn bias_at(i: i32) -> f32 { return float(bias_bits(i)); }
const LINES = 64 / LANES;
var<workgroup> shares: array<u32, 64>;
fn publish(own: u32, thread: i32) {
workgroupBarrier();
shares[thread] = own;
workgroupBarrier();
}
fn total(own: u32, thread: i32, start: i32) -> u32 {
if (LANES == 1) { return own; }
publish(own, thread);
var a = shares[thread % LINES];
for (var lane = 1; lane < LANES; lane++) {
let b = shares[lane * LINES + thread % LINES];
a = bits(float(a) + float(b));
}
return a;
}
@compute @workgroup_size(64)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 64 + thread;
let lane = thread / LINES;
let item = min(group * LINES + thread % LINES, args.items - 1);
let is_real = item == group * LINES + thread % LINES;
let inner = 1;
let start = item / inner * inner * args.length + item % inner;
var mean = 0.0;
if (args.centred != 0) {
for (var i = lane; i < args.length; i += LANES) { mean += x_at(start + i); }
mean = divide(float(total(bits(mean), thread, start)), f32(args.length));
}
var sum = 0.0;
for (var i = lane; i < args.length; i += LANES) {
let deviation = x_at(start + i) - mean;
sum += deviation * deviation;
}
sum = float(total(bits(sum), thread, start));
let factor = divide(1, root(sum / f32(args.length) + args.epsilon));
if (!is_real) { return; }
for (var i = lane; i < args.length; i += LANES) {
var result = (x_at(start + i) - mean) * factor;
if (args.scale >= 0) { result *= scale_at(i); }
if (args.bias >= 0) { result += bias_at(i); }
y_words[args.y + start + i] = bits(result);
}
}`},maskEnds:{reads:["mask"],lists:{},floats:[],integers:["items","y","mask","length"],constants:["LANES"],threads:64,work:["items","LANES"],source:`
struct Arguments { items: i32, y: i32, mask: i32, length: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;
@group(0) @binding(2)
var<storage, read> mask_words: array<u32>;
fn mask_bits(i: i32) -> u32 {
let at = u32(args.mask + i);
if (mask_TYPE == 32) { return mask_words[at]; }
return widened(mask_words[at / (32 / abs(mask_TYPE))], at, mask_TYPE);
}
fn mask_at(i: i32) -> f32 { return float(mask_bits(i)); }
const LINES = 64 / LANES;
var<workgroup> shares: array<u32, 64>;
fn publish(own: u32, thread: i32) {
workgroupBarrier();
shares[thread] = own;
workgroupBarrier();
}
fn last(own: u32, thread: i32, start: i32) -> u32 {
if (LANES == 1) { return own; }
publish(own, thread);
var a = shares[thread % LINES];
for (var lane = 1; lane < LANES; lane++) {
let b = shares[lane * LINES + thread % LINES];
a = max(a, b);
}
return a;
}
@compute @workgroup_size(64)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 64 + thread;
let lane = thread / LINES;
let item = min(group * LINES + thread % LINES, args.items - 1);
let is_real = item == group * LINES + thread % LINES;
let inner = 1;
let start = item / inner * inner * args.length + item % inner;
var end = 0u;
for (var i = lane; i < args.length; i += LANES) { if (!below(mask_bits(start + i), bits(-1e+30))) { end = u32(i + 1); } }
end = last(end, thread, start);
if (end == 0) { end = u32(args.length); }
if (is_real && lane == 0) { y_words[args.y + item] = end; }
}`},tiles:{reads:["a","b","scale","zero","bias","addend"],lists:{},floats:["low","high"],integers:["items","y","a","b","scale","zero","bias","addend","channels","height","width","rows","columns","windowWidth","rowStep","columnStep","rowDilation","columnDilation","top","left","pixels","outputs","depth","imageStride","rowStride","columnStride","channelStride","matrixStride","outputStride","depthStride","first","byMatrix","byColumn","byBlock","block","byZero"],constants:["IS_QUANTIZED","IS_POINTWISE","IS_A_ALIGNED","IS_B_ALIGNED"],threads:256,work:["items",256],source:`
struct Arguments { low: f32, high: f32, items: i32, y: i32, a: i32, b: i32, scale: i32, zero: i32, bias: i32, addend: i32, channels: i32, height: i32, width: i32, rows: i32, columns: i32, windowWidth: i32, rowStep: i32, columnStep: i32, rowDilation: i32, columnDilation: i32, top: i32, left: i32, pixels: i32, outputs: i32, depth: i32, imageStride: i32, rowStride: i32, columnStride: i32, channelStride: i32, matrixStride: i32, outputStride: i32, depthStride: i32, first: i32, byMatrix: i32, byColumn: i32, byBlock: i32, block: i32, byZero: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;
@group(0) @binding(2)
var<storage, read> a_words: array<vec4u>;
fn a_bits(i: i32) -> u32 {
let at = u32(args.a + i);
if (a_TYPE == 32) { return a_words[(at) / 4][(at) % 4]; }
return widened(a_words[(at / (32 / abs(a_TYPE))) / 4][(at / (32 / abs(a_TYPE))) % 4], at, a_TYPE);
}
fn a_at(i: i32) -> f32 { return float(a_bits(i)); }
@group(0) @binding(3)
var<storage, read> b_words: array<vec4u>;
fn b_bits(i: i32) -> u32 {
let at = u32(args.b + i);
if (b_TYPE == 32) { return b_words[(at) / 4][(at) % 4]; }
return widened(b_words[(at / (32 / abs(b_TYPE))) / 4][(at / (32 / abs(b_TYPE))) % 4], at, b_TYPE);
}
fn b_at(i: i32) -> f32 { return float(b_bits(i)); }
@group(0) @binding(4)
var<storage, read> scale_words: array<u32>;
fn scale_bits(i: i32) -> u32 {
let at = u32(args.scale + i);
if (scale_TYPE == 32) { return scale_words[at]; }
return widened(scale_words[at / (32 / abs(scale_TYPE))], at, scale_TYPE);
}
fn scale_at(i: i32) -> f32 { return float(scale_bits(i)); }
@group(0) @binding(5)
var<storage, read> zero_words: array<u32>;
fn zero_bits(i: i32) -> u32 {
let at = u32(args.zero + i);
if (zero_TYPE == 32) { return zero_words[at]; }
return widened(zero_words[at / (32 / abs(zero_TYPE))], at, zero_TYPE);
}
fn zero_at(i: i32) -> f32 { return float(zero_bits(i)); }
@group(0) @binding(6)
var<storage, read> bias_words: array<u32>;
fn bias_bits(i: i32) -> u32 {
let at = u32(args.bias + i);
if (bias_TYPE == 32) { return bias_words[at]; }
return widened(bias_words[at / (32 / abs(bias_TYPE))], at, bias_TYPE);
}
fn bias_at(i: i32) -> f32 { return float(bias_bits(i)); }
@group(0) @binding(7)
var<storage, read> addend_words: array<u32>;
fn addend_bits(i: i32) -> u32 {
let at = u32(args.addend + i);
if (addend_TYPE == 32) { return addend_words[at]; }
return widened(addend_words[at / (32 / abs(addend_TYPE))], at, addend_TYPE);
}
fn addend_at(i: i32) -> f32 { return float(addend_bits(i)); }
const RUN = 128 / abs(b_TYPE);
fn window_of(matrix: i32, pixel: i32) -> vec3i {
let at = matrix * args.pixels + pixel;
let row = at / args.columns % args.rows * args.rowStep - args.top;
let column = at % args.columns * args.columnStep - args.left;
let image = at / args.columns / args.rows * args.imageStride;
return vec3(image + row * args.rowStride + column * args.columnStride, row, column);
}
fn tap_of(window: vec3i, k: i32) -> vec2i {
if (IS_POINTWISE == 1) { return vec2(window.x + k * args.channelStride, i32(k < args.depth)); }
let tap = k / args.channels;
let down = tap / args.windowWidth * args.rowDilation;
let right = tap % args.windowWidth * args.columnDilation;
let is_inside = all(vec2u(window.yz + vec2(down, right)) < vec2u(vec2(args.height, args.width)));
let offset = down * args.rowStride + right * args.columnStride;
return vec2(
window.x + offset + k % args.channels * args.channelStride, i32(is_inside && k < args.depth));
}
fn cells(window: vec3i, k: i32) -> vec4f {
var result = vec4f();
if (IS_A_ALIGNED == 1) {
let tap = tap_of(window, k);
if (tap.y == 1) { result = bitcast<vec4f>(a_words[(args.a + tap.x) / 4]); }
} else {
for (var i = 0; i < 4; i++) {
let tap = tap_of(window, k + i);
if (tap.y == 1) { result[i] = a_at(tap.x); }
}
}
return result;
}
struct Run { start: i32, words: vec4u, scale: f32, zero: i32 }
fn run_of(matrix: i32, output: i32, k: i32) -> Run {
var run = Run(matrix * args.matrixStride + output * args.outputStride, vec4u(), 1, 0);
if (IS_B_ALIGNED == 1) { run.words = b_words[(args.b + run.start + k) / RUN]; }
if (IS_QUANTIZED == 1) {
let first = args.first + matrix * args.byMatrix + output * args.byColumn;
let block = first + k / args.block * args.byBlock;
run.scale = scale_at(block);
run.zero = i32(zero_bits(block * args.byZero));
}
return run;
}
fn weights(run: Run, k: i32) -> vec4f {
var words = run.words;
let at = u32(k) % RUN;
if (IS_B_ALIGNED == 0) {
for (var i = 0; i < 4; i++) {
words[i] = b_bits(run.start + min(k + i, args.depth - 1) * args.depthStride);
}
} else if (b_TYPE == 16) {
return vec4(unpack2x16float(words[at / 2]), unpack2x16float(words[at / 2 + 1]));
} else if (abs(b_TYPE) < 16) {
let width = vec4(u32(abs(b_TYPE)));
let top = vec4(words[at / (RUN / 4)]) << (32 - (at % (RUN / 4) + vec4(1u, 2, 3, 4)) * width);
words = select(top >> (32 - width), vec4u(vec4i(top) >> (32 - width)), b_TYPE < 0);
}
var result = bitcast<vec4f>(words);
if (IS_QUANTIZED == 1) { result = vec4f(vec4i(words) - run.zero) * run.scale; }
if (IS_B_ALIGNED == 1) { return result; }
return select(vec4f(), result, k + vec4(0, 1, 2, 3) < vec4(args.depth));
}
fn finish(matrix: i32, pixel: i32, output: i32, sum: f32) {
if (pixel >= args.pixels || output >= args.outputs) { return; }
let at = (matrix * args.pixels + pixel) * args.outputs + output;
var result = sum;
if (args.bias >= 0) { result += bias_at(output); }
if (args.addend >= 0) { result += addend_at(at); }
y_words[args.y + at] = bounded(result, args.low, args.high);
}
var<workgroup> cell_tile: array<vec4f, 256>;
var<workgroup> weight_tile: array<vec4f, 256>;
@compute @workgroup_size(256)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 256 + thread;
if (group >= args.items) { return; }
let across = (args.outputs + 63) / 64;
let down = (args.pixels + 63) / 64;
let matrix = group / across / down;
let corner = vec2(group / across % down, group % across) * 64;
let own = vec2(thread / 16, thread % 16);
let cell = vec2(thread / 4, thread % 4);
let weight = select(vec2(thread % 64, thread / 64), cell, args.depthStride == 1);
let window = window_of(matrix, min(corner.x + cell.x, args.pixels - 1));
let output = min(corner.y + weight.x, args.outputs - 1);
var sums0 = vec4f(); var sums1 = vec4f(); var sums2 = vec4f(); var sums3 = vec4f();
for (var start = 0; start < args.depth; start += 16) {
let k = start + 4 * weight.y;
let inside = select(0, k, k < args.depth);
let loaded = weights(run_of(matrix, output, inside), inside);
weight_tile[weight.y * 64 + weight.x] = select(vec4f(), loaded, k < args.depth);
cell_tile[cell.y * 64 + cell.x] = cells(window, start + 4 * cell.y);
workgroupBarrier();
for (var at = 0; at < 256; at += 64) {
let block = mat4x4(weight_tile[at + own.y + 0], weight_tile[at + own.y + 16], weight_tile[at + own.y + 32], weight_tile[at + own.y + 48],);
sums0 += cell_tile[at + own.x + 0] * block; sums1 += cell_tile[at + own.x + 16] * block; sums2 += cell_tile[at + own.x + 32] * block; sums3 += cell_tile[at + own.x + 48] * block;
}
workgroupBarrier();
}
let sums = mat4x4(sums0, sums1, sums2, sums3,);
for (var i = 0; i < 16; i++) {
let at = corner + own + vec2(i / 4, i % 4) * 16;
finish(matrix, at.x, at.y, sums[i / 4][i % 4]);
}
}`},strips:{reads:["a","b","scale","zero","bias","addend","picks"],lists:{},floats:["low","high"],integers:["items","y","a","b","scale","zero","bias","addend","picks","channels","height","width","rows","columns","windowWidth","rowStep","columnStep","rowDilation","columnDilation","top","left","pixels","outputs","depth","imageStride","rowStride","columnStride","channelStride","matrixStride","outputStride","depthStride","first","byMatrix","byColumn","byBlock","block","byZero"],constants:["IS_QUANTIZED","IS_POINTWISE","IS_A_ALIGNED","IS_B_ALIGNED"],threads:128,work:["items",128],source:`
struct Arguments { low: f32, high: f32, items: i32, y: i32, a: i32, b: i32, scale: i32, zero: i32, bias: i32, addend: i32, picks: i32, channels: i32, height: i32, width: i32, rows: i32, columns: i32, windowWidth: i32, rowStep: i32, columnStep: i32, rowDilation: i32, columnDilation: i32, top: i32, left: i32, pixels: i32, outputs: i32, depth: i32, imageStride: i32, rowStride: i32, columnStride: i32, channelStride: i32, matrixStride: i32, outputStride: i32, depthStride: i32, first: i32, byMatrix: i32, byColumn: i32, byBlock: i32, block: i32, byZero: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;
@group(0) @binding(2)
var<storage, read> a_words: array<vec4u>;
fn a_bits(i: i32) -> u32 {
let at = u32(args.a + i);
if (a_TYPE == 32) { return a_words[(at) / 4][(at) % 4]; }
return widened(a_words[(at / (32 / abs(a_TYPE))) / 4][(at / (32 / abs(a_TYPE))) % 4], at, a_TYPE);
}
fn a_at(i: i32) -> f32 { return float(a_bits(i)); }
@group(0) @binding(3)
var<storage, read> b_words: array<vec4u>;
fn b_bits(i: i32) -> u32 {
let at = u32(args.b + i);
if (b_TYPE == 32) { return b_words[(at) / 4][(at) % 4]; }
return widened(b_words[(at / (32 / abs(b_TYPE))) / 4][(at / (32 / abs(b_TYPE))) % 4], at, b_TYPE);
}
fn b_at(i: i32) -> f32 { return float(b_bits(i)); }
@group(0) @binding(4)
var<storage, read> scale_words: array<u32>;
fn scale_bits(i: i32) -> u32 {
let at = u32(args.scale + i);
if (scale_TYPE == 32) { return scale_words[at]; }
return widened(scale_words[at / (32 / abs(scale_TYPE))], at, scale_TYPE);
}
fn scale_at(i: i32) -> f32 { return float(scale_bits(i)); }
@group(0) @binding(5)
var<storage, read> zero_words: array<u32>;
fn zero_bits(i: i32) -> u32 {
let at = u32(args.zero + i);
if (zero_TYPE == 32) { return zero_words[at]; }
return widened(zero_words[at / (32 / abs(zero_TYPE))], at, zero_TYPE);
}
fn zero_at(i: i32) -> f32 { return float(zero_bits(i)); }
@group(0) @binding(6)
var<storage, read> bias_words: array<u32>;
fn bias_bits(i: i32) -> u32 {
let at = u32(args.bias + i);
if (bias_TYPE == 32) { return bias_words[at]; }
return widened(bias_words[at / (32 / abs(bias_TYPE))], at, bias_TYPE);
}
fn bias_at(i: i32) -> f32 { return float(bias_bits(i)); }
@group(0) @binding(7)
var<storage, read> addend_words: array<u32>;
fn addend_bits(i: i32) -> u32 {
let at = u32(args.addend + i);
if (addend_TYPE == 32) { return addend_words[at]; }
return widened(addend_words[at / (32 / abs(addend_TYPE))], at, addend_TYPE);
}
fn addend_at(i: i32) -> f32 { return float(addend_bits(i)); }
@group(0) @binding(8)
var<storage, read> picks_words: array<u32>;
fn picks_bits(i: i32) -> u32 {
let at = u32(args.picks + i);
if (picks_TYPE == 32) { return picks_words[at]; }
return widened(picks_words[at / (32 / abs(picks_TYPE))], at, picks_TYPE);
}
fn picks_at(i: i32) -> f32 { return float(picks_bits(i)); }
const RUN = 128 / abs(b_TYPE);
fn window_of(matrix: i32, pixel: i32) -> vec3i {
let at = matrix * args.pixels + pixel;
let row = at / args.columns % args.rows * args.rowStep - args.top;
let column = at % args.columns * args.columnStep - args.left;
let image = at / args.columns / args.rows * args.imageStride;
return vec3(image + row * args.rowStride + column * args.columnStride, row, column);
}
fn tap_of(window: vec3i, k: i32) -> vec2i {
if (IS_POINTWISE == 1) { return vec2(window.x + k * args.channelStride, i32(k < args.depth)); }
let tap = k / args.channels;
let down = tap / args.windowWidth * args.rowDilation;
let right = tap % args.windowWidth * args.columnDilation;
let is_inside = all(vec2u(window.yz + vec2(down, right)) < vec2u(vec2(args.height, args.width)));
let offset = down * args.rowStride + right * args.columnStride;
return vec2(
window.x + offset + k % args.channels * args.channelStride, i32(is_inside && k < args.depth));
}
fn cells(window: vec3i, k: i32) -> vec4f {
var result = vec4f();
if (IS_A_ALIGNED == 1) {
let tap = tap_of(window, k);
if (tap.y == 1) { result = bitcast<vec4f>(a_words[(args.a + tap.x) / 4]); }
} else {
for (var i = 0; i < 4; i++) {
let tap = tap_of(window, k + i);
if (tap.y == 1) { result[i] = a_at(tap.x); }
}
}
return result;
}
struct Run { start: i32, words: vec4u, scale: f32, zero: i32 }
fn run_of(matrix: i32, output: i32, k: i32) -> Run {
var run = Run(matrix * args.matrixStride + output * args.outputStride, vec4u(), 1, 0);
if (IS_B_ALIGNED == 1) { run.words = b_words[(args.b + run.start + k) / RUN]; }
if (IS_QUANTIZED == 1) {
let first = args.first + matrix * args.byMatrix + output * args.byColumn;
let block = first + k / args.block * args.byBlock;
run.scale = scale_at(block);
run.zero = i32(zero_bits(block * args.byZero));
}
return run;
}
fn weights(run: Run, k: i32) -> vec4f {
var words = run.words;
let at = u32(k) % RUN;
if (IS_B_ALIGNED == 0) {
for (var i = 0; i < 4; i++) {
words[i] = b_bits(run.start + min(k + i, args.depth - 1) * args.depthStride);
}
} else if (b_TYPE == 16) {
return vec4(unpack2x16float(words[at / 2]), unpack2x16float(words[at / 2 + 1]));
} else if (abs(b_TYPE) < 16) {
let width = vec4(u32(abs(b_TYPE)));
let top = vec4(words[at / (RUN / 4)]) << (32 - (at % (RUN / 4) + vec4(1u, 2, 3, 4)) * width);
words = select(top >> (32 - width), vec4u(vec4i(top) >> (32 - width)), b_TYPE < 0);
}
var result = bitcast<vec4f>(words);
if (IS_QUANTIZED == 1) { result = vec4f(vec4i(words) - run.zero) * run.scale; }
if (IS_B_ALIGNED == 1) { return result; }
return select(vec4f(), result, k + vec4(0, 1, 2, 3) < vec4(args.depth));
}
fn finish(matrix: i32, pixel: i32, output: i32, sum: f32) {
if (pixel >= args.pixels || output >= args.outputs) { return; }
let at = (matrix * args.pixels + pixel) * args.outputs + output;
var result = sum;
if (args.bias >= 0) { result += bias_at(output); }
if (args.addend >= 0) { result += addend_at(at); }
y_words[args.y + at] = bounded(result, args.low, args.high);
}
var<workgroup> parts: array<vec2f, 128>;
@compute @workgroup_size(128)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 128 + thread;
if (group >= args.items) { return; }
let across = (args.outputs + 7) / 8;
let pixel = group % args.pixels;
let matrix = group / args.pixels / across;
let by_depth = vec2(thread / 16, thread % 16);
let own = select(vec2(thread % 8, thread / 8), by_depth, args.depthStride == 1);
let output = group / args.pixels % across * 8 + own.x;
let window = window_of(matrix, pixel);
var picked = matrix;
if (args.picks >= 0) { picked = i32(picks_bits(matrix)); }
var sums = vec2f();
for (var start = own.y * RUN; start < args.depth; start += 16 * RUN) {
let run = run_of(picked, min(output, args.outputs - 1), start);
for (var k = start; k < start + RUN; k += 4) {
var pixels = cells(window, k);
sums.x += dot(pixels, weights(run, k));
}
}
parts[own.x * 16 + own.y] = sums;
workgroupBarrier();
if (own.y > 0) { return; }
for (var lane = 1; lane < 16; lane++) { sums += parts[own.x * 16 + lane]; }
finish(matrix, pixel, output, sums.x);
}`},normalizedStrips:{reads:["a","b","scale","zero","bias","addend","gain"],lists:{},floats:["low","high","epsilon"],integers:["items","y","a","b","scale","zero","bias","addend","gain","channels","height","width","rows","columns","windowWidth","rowStep","columnStep","rowDilation","columnDilation","top","left","pixels","outputs","depth","imageStride","rowStride","columnStride","channelStride","matrixStride","outputStride","depthStride","first","byMatrix","byColumn","byBlock","block","byZero"],constants:["IS_QUANTIZED","IS_POINTWISE","IS_A_ALIGNED","IS_B_ALIGNED"],threads:128,work:["items",128],source:`
struct Arguments { low: f32, high: f32, epsilon: f32, items: i32, y: i32, a: i32, b: i32, scale: i32, zero: i32, bias: i32, addend: i32, gain: i32, channels: i32, height: i32, width: i32, rows: i32, columns: i32, windowWidth: i32, rowStep: i32, columnStep: i32, rowDilation: i32, columnDilation: i32, top: i32, left: i32, pixels: i32, outputs: i32, depth: i32, imageStride: i32, rowStride: i32, columnStride: i32, channelStride: i32, matrixStride: i32, outputStride: i32, depthStride: i32, first: i32, byMatrix: i32, byColumn: i32, byBlock: i32, block: i32, byZero: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;
@group(0) @binding(2)
var<storage, read> a_words: array<vec4u>;
fn a_bits(i: i32) -> u32 {
let at = u32(args.a + i);
if (a_TYPE == 32) { return a_words[(at) / 4][(at) % 4]; }
return widened(a_words[(at / (32 / abs(a_TYPE))) / 4][(at / (32 / abs(a_TYPE))) % 4], at, a_TYPE);
}
fn a_at(i: i32) -> f32 { return float(a_bits(i)); }
@group(0) @binding(3)
var<storage, read> b_words: array<vec4u>;
fn b_bits(i: i32) -> u32 {
let at = u32(args.b + i);
if (b_TYPE == 32) { return b_words[(at) / 4][(at) % 4]; }
return widened(b_words[(at / (32 / abs(b_TYPE))) / 4][(at / (32 / abs(b_TYPE))) % 4], at, b_TYPE);
}
fn b_at(i: i32) -> f32 { return float(b_bits(i)); }
@group(0) @binding(4)
var<storage, read> scale_words: array<u32>;
fn scale_bits(i: i32) -> u32 {
let at = u32(args.scale + i);
if (scale_TYPE == 32) { return scale_words[at]; }
return widened(scale_words[at / (32 / abs(scale_TYPE))], at, scale_TYPE);
}
fn scale_at(i: i32) -> f32 { return float(scale_bits(i)); }
@group(0) @binding(5)
var<storage, read> zero_words: array<u32>;
fn zero_bits(i: i32) -> u32 {
let at = u32(args.zero + i);
if (zero_TYPE == 32) { return zero_words[at]; }
return widened(zero_words[at / (32 / abs(zero_TYPE))], at, zero_TYPE);
}
fn zero_at(i: i32) -> f32 { return float(zero_bits(i)); }
@group(0) @binding(6)
var<storage, read> bias_words: array<u32>;
fn bias_bits(i: i32) -> u32 {
let at = u32(args.bias + i);
if (bias_TYPE == 32) { return bias_words[at]; }
return widened(bias_words[at / (32 / abs(bias_TYPE))], at, bias_TYPE);
}
fn bias_at(i: i32) -> f32 { return float(bias_bits(i)); }
@group(0) @binding(7)
var<storage, read> addend_words: array<u32>;
fn addend_bits(i: i32) -> u32 {
let at = u32(args.addend + i);
if (addend_TYPE == 32) { return addend_words[at]; }
return widened(addend_words[at / (32 / abs(addend_TYPE))], at, addend_TYPE);
}
fn addend_at(i: i32) -> f32 { return float(addend_bits(i)); }
@group(0) @binding(8)
var<storage, read> gain_words: array<u32>;
fn gain_bits(i: i32) -> u32 {
let at = u32(args.gain + i);
if (gain_TYPE == 32) { return gain_words[at]; }
return widened(gain_words[at / (32 / abs(gain_TYPE))], at, gain_TYPE);
}
fn gain_at(i: i32) -> f32 { return float(gain_bits(i)); }
const RUN = 128 / abs(b_TYPE);
fn window_of(matrix: i32, pixel: i32) -> vec3i {
let at = matrix * args.pixels + pixel;
let row = at / args.columns % args.rows * args.rowStep - args.top;
let column = at % args.columns * args.columnStep - args.left;
let image = at / args.columns / args.rows * args.imageStride;
return vec3(image + row * args.rowStride + column * args.columnStride, row, column);
}
fn tap_of(window: vec3i, k: i32) -> vec2i {
if (IS_POINTWISE == 1) { return vec2(window.x + k * args.channelStride, i32(k < args.depth)); }
let tap = k / args.channels;
let down = tap / args.windowWidth * args.rowDilation;
let right = tap % args.windowWidth * args.columnDilation;
let is_inside = all(vec2u(window.yz + vec2(down, right)) < vec2u(vec2(args.height, args.width)));
let offset = down * args.rowStride + right * args.columnStride;
return vec2(
window.x + offset + k % args.channels * args.channelStride, i32(is_inside && k < args.depth));
}
fn cells(window: vec3i, k: i32) -> vec4f {
var result = vec4f();
if (IS_A_ALIGNED == 1) {
let tap = tap_of(window, k);
if (tap.y == 1) { result = bitcast<vec4f>(a_words[(args.a + tap.x) / 4]); }
} else {
for (var i = 0; i < 4; i++) {
let tap = tap_of(window, k + i);
if (tap.y == 1) { result[i] = a_at(tap.x); }
}
}
return result;
}
struct Run { start: i32, words: vec4u, scale: f32, zero: i32 }
fn run_of(matrix: i32, output: i32, k: i32) -> Run {
var run = Run(matrix * args.matrixStride + output * args.outputStride, vec4u(), 1, 0);
if (IS_B_ALIGNED == 1) { run.words = b_words[(args.b + run.start + k) / RUN]; }
if (IS_QUANTIZED == 1) {
let first = args.first + matrix * args.byMatrix + output * args.byColumn;
let block = first + k / args.block * args.byBlock;
run.scale = scale_at(block);
run.zero = i32(zero_bits(block * args.byZero));
}
return run;
}
fn weights(run: Run, k: i32) -> vec4f {
var words = run.words;
let at = u32(k) % RUN;
if (IS_B_ALIGNED == 0) {
for (var i = 0; i < 4; i++) {
words[i] = b_bits(run.start + min(k + i, args.depth - 1) * args.depthStride);
}
} else if (b_TYPE == 16) {
return vec4(unpack2x16float(words[at / 2]), unpack2x16float(words[at / 2 + 1]));
} else if (abs(b_TYPE) < 16) {
let width = vec4(u32(abs(b_TYPE)));
let top = vec4(words[at / (RUN / 4)]) << (32 - (at % (RUN / 4) + vec4(1u, 2, 3, 4)) * width);
words = select(top >> (32 - width), vec4u(vec4i(top) >> (32 - width)), b_TYPE < 0);
}
var result = bitcast<vec4f>(words);
if (IS_QUANTIZED == 1) { result = vec4f(vec4i(words) - run.zero) * run.scale; }
if (IS_B_ALIGNED == 1) { return result; }
return select(vec4f(), result, k + vec4(0, 1, 2, 3) < vec4(args.depth));
}
fn finish(matrix: i32, pixel: i32, output: i32, sum: f32) {
if (pixel >= args.pixels || output >= args.outputs) { return; }
let at = (matrix * args.pixels + pixel) * args.outputs + output;
var result = sum;
if (args.bias >= 0) { result += bias_at(output); }
if (args.addend >= 0) { result += addend_at(at); }
y_words[args.y + at] = bounded(result, args.low, args.high);
}
var<workgroup> parts: array<vec2f, 128>;
@compute @workgroup_size(128)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 128 + thread;
if (group >= args.items) { return; }
let across = (args.outputs + 7) / 8;
let pixel = group % args.pixels;
let matrix = group / args.pixels / across;
let by_depth = vec2(thread / 16, thread % 16);
let own = select(vec2(thread % 8, thread / 8), by_depth, args.depthStride == 1);
let output = group / args.pixels % across * 8 + own.x;
let window = window_of(matrix, pixel);
var picked = matrix;
var sums = vec2f();
for (var start = own.y * RUN; start < args.depth; start += 16 * RUN) {
let run = run_of(picked, min(output, args.outputs - 1), start);
for (var k = start; k < start + RUN; k += 4) {
var pixels = cells(window, k);
sums.y += dot(pixels, pixels);
pixels *= vec4(gain_at(min(k + 0, args.depth - 1)), gain_at(min(k + 1, args.depth - 1)), gain_at(min(k + 2, args.depth - 1)), gain_at(min(k + 3, args.depth - 1)),);
sums.x += dot(pixels, weights(run, k));
}
}
parts[own.x * 16 + own.y] = sums;
workgroupBarrier();
if (own.y > 0) { return; }
for (var lane = 1; lane < 16; lane++) { sums += parts[own.x * 16 + lane]; }
sums.x = divide(sums.x, root(sums.y / f32(args.depth) + args.epsilon));
finish(matrix, pixel, output, sums.x);
}`},depthwise:{reads:["x","weights","bias"],lists:{},floats:["low","high"],integers:["items","y","x","weights","bias","channels","height","width","rows","columns","windowWidth","rowStep","columnStep","rowDilation","columnDilation","top","left","windowHeight"],constants:[],threads:64,work:["items","columns","channels"],source:`
struct Arguments { low: f32, high: f32, items: i32, y: i32, x: i32, weights: i32, bias: i32, channels: i32, height: i32, width: i32, rows: i32, columns: i32, windowWidth: i32, rowStep: i32, columnStep: i32, rowDilation: i32, columnDilation: i32, top: i32, left: i32, windowHeight: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;
@group(0) @binding(2)
var<storage, read> x_words: array<u32>;
fn x_bits(i: i32) -> u32 {
let at = u32(args.x + i);
if (x_TYPE == 32) { return x_words[at]; }
return widened(x_words[at / (32 / abs(x_TYPE))], at, x_TYPE);
}
fn x_at(i: i32) -> f32 { return float(x_bits(i)); }
@group(0) @binding(3)
var<storage, read> weights_words: array<u32>;
fn weights_bits(i: i32) -> u32 {
let at = u32(args.weights + i);
if (weights_TYPE == 32) { return weights_words[at]; }
return widened(weights_words[at / (32 / abs(weights_TYPE))], at, weights_TYPE);
}
fn weights_at(i: i32) -> f32 { return float(weights_bits(i)); }
@group(0) @binding(4)
var<storage, read> bias_words: array<u32>;
fn bias_bits(i: i32) -> u32 {
let at = u32(args.bias + i);
if (bias_TYPE == 32) { return bias_words[at]; }
return widened(bias_words[at / (32 / abs(bias_TYPE))], at, bias_TYPE);
}
fn bias_at(i: i32) -> f32 { return float(bias_bits(i)); }
@compute @workgroup_size(64)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 64 + thread;
let channel = id % args.channels;
let pixel = id / args.channels;
let item = pixel / args.columns;
if (item >= args.items) { return; }
let left = pixel % args.columns * args.columnStep - args.left;
var result = select(0, bias_at(channel), args.bias >= 0);
for (var i = 0; i < args.windowHeight; i++) {
let row = item % args.rows * args.rowStep - args.top + i * args.rowDilation;
for (var j = 0; j < args.windowWidth; j++) {
let column = left + j * args.columnDilation;
if (u32(row) >= u32(args.height) || u32(column) >= u32(args.width)) { continue; }
let at = (item / args.rows * args.height + row) * args.width + column;
let cell = x_at(at * args.channels + channel);
result = result + cell * weights_at((i * args.windowWidth + j) * args.channels + channel);
}
}
y_words[args.y + id] = bounded(result, args.low, args.high);
}`},maxPool:{reads:["x"],lists:{},floats:["low","high"],integers:["items","y","x","channels","height","width","rows","columns","windowWidth","rowStep","columnStep","rowDilation","columnDilation","top","left","windowHeight"],constants:[],threads:64,work:["items","columns","channels"],source:`
struct Arguments { low: f32, high: f32, items: i32, y: i32, x: i32, channels: i32, height: i32, width: i32, rows: i32, columns: i32, windowWidth: i32, rowStep: i32, columnStep: i32, rowDilation: i32, columnDilation: i32, top: i32, left: i32, windowHeight: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;
@group(0) @binding(2)
var<storage, read> x_words: array<u32>;
fn x_bits(i: i32) -> u32 {
let at = u32(args.x + i);
if (x_TYPE == 32) { return x_words[at]; }
return widened(x_words[at / (32 / abs(x_TYPE))], at, x_TYPE);
}
fn x_at(i: i32) -> f32 { return float(x_bits(i)); }
@compute @workgroup_size(64)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 64 + thread;
let channel = id % args.channels;
let pixel = id / args.channels;
let item = pixel / args.columns;
if (item >= args.items) { return; }
let left = pixel % args.columns * args.columnStep - args.left;
var result = float(SIGN | INFINITE);
for (var i = 0; i < args.windowHeight; i++) {
let row = item % args.rows * args.rowStep - args.top + i * args.rowDilation;
for (var j = 0; j < args.windowWidth; j++) {
let column = left + j * args.columnDilation;
if (u32(row) >= u32(args.height) || u32(column) >= u32(args.width)) { continue; }
let at = (item / args.rows * args.height + row) * args.width + column;
let cell = x_at(at * args.channels + channel);
result = float(higher(bits(result), bits(cell)));
}
}
y_words[args.y + id] = bounded(result, args.low, args.high);
}`},attendOne:{reads:["query","key","value","mask","ends"],lists:{strides:5},floats:["scale"],integers:["items","y","query","key","value","mask","ends","heads","group","queries"],constants:["depth","width"],threads:64,work:["items",64],source:`
struct Arguments { strides: array<vec4i, 5>, scale: f32, items: i32, y: i32, query: i32, key: i32, value: i32, mask: i32, ends: i32, heads: i32, group: i32, queries: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;
@group(0) @binding(2)
var<storage, read> query_words: array<u32>;
fn query_bits(i: i32) -> u32 {
let at = u32(args.query + i);
if (query_TYPE == 32) { return query_words[at]; }
return widened(query_words[at / (32 / abs(query_TYPE))], at, query_TYPE);
}
fn query_at(i: i32) -> f32 { return float(query_bits(i)); }
@group(0) @binding(3)
var<storage, read> key_words: array<u32>;
fn key_bits(i: i32) -> u32 {
let at = u32(args.key + i);
if (key_TYPE == 32) { return key_words[at]; }
return widened(key_words[at / (32 / abs(key_TYPE))], at, key_TYPE);
}
fn key_at(i: i32) -> f32 { return float(key_bits(i)); }
@group(0) @binding(4)
var<storage, read> value_words: array<u32>;
fn value_bits(i: i32) -> u32 {
let at = u32(args.value + i);
if (value_TYPE == 32) { return value_words[at]; }
return widened(value_words[at / (32 / abs(value_TYPE))], at, value_TYPE);
}
fn value_at(i: i32) -> f32 { return float(value_bits(i)); }
@group(0) @binding(5)
var<storage, read> mask_words: array<u32>;
fn mask_bits(i: i32) -> u32 {
let at = u32(args.mask + i);
if (mask_TYPE == 32) { return mask_words[at]; }
return widened(mask_words[at / (32 / abs(mask_TYPE))], at, mask_TYPE);
}
fn mask_at(i: i32) -> f32 { return float(mask_bits(i)); }
@group(0) @binding(6)
var<storage, read> ends_words: array<u32>;
fn ends_bits(i: i32) -> u32 {
let at = u32(args.ends + i);
if (ends_TYPE == 32) { return ends_words[at]; }
return widened(ends_words[at / (32 / abs(ends_TYPE))], at, ends_TYPE);
}
fn ends_at(i: i32) -> f32 { return float(ends_bits(i)); }
const COLUMNS = (width + 63) / 64;
var<workgroup> scaled: array<array<f32, depth>, 1>;
var<workgroup> scores: array<array<f32, 64>, 1>;
var<workgroup> peaks: array<f32, 1>;
fn row_of(operand: i32, batch: i32, head: i32, position: i32) -> i32 {
let at = 3 * operand + vec3(0, 1, 2);
let bytes = vec3(args.strides[at.x / 4][at.x % 4], args.strides[at.y / 4][at.y % 4], args.strides[at.z / 4][at.z % 4]);
return dot(vec3(batch, head, position), bytes / 4);
}
@compute @workgroup_size(64)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 64 + thread;
if (group >= args.items) { return; }
let blocks = (args.queries + 0) / 1;
let first = group % blocks * 1;
let head = group / blocks % args.heads;
let batch = group / blocks / args.heads;
var end = 0;
var peak: array<f32, 1>;
var own: array<f32, 1>;
var totals: array<f32, 1>;
var sums: array<array<f32, COLUMNS>, 1>;
for (var q = 0; q < 1; q++) {
let position = min(first + q, args.queries - 1);
end = max(end, i32(ends_bits(row_of(4, batch, head, position))));
peak[q] = -0x1.fffffep127f;
let row = row_of(0, batch, head, position);
for (var d = thread; d < depth; d += 64) {
scaled[q][d] = query_at(row + d) * args.scale;
}
}
for (var start = 0; start < end; start += 64) {
let keys = min(end - start, 64);
workgroupBarrier();
for (var q = 0; q < 1; q++) { own[q] = 0; }
if (thread < keys) {
let row = row_of(1, batch, head / args.group, start + thread);
for (var d = 0; d < depth; d++) {
let cell = key_at(row + d);
for (var q = 0; q < 1; q++) { own[q] += scaled[q][d] * cell; }
}
for (var q = 0; q < 1; q++) {
if (args.mask >= 0) {
let at = row_of(3, batch, head, min(first + q, args.queries - 1)) + start + thread;
let is_masked = mask_bits(at) == (SIGN | INFINITE);
own[q] = select(own[q] + mask_at(at), mask_at(at), is_masked);
}
scores[q][thread] = own[q];
}
}
workgroupBarrier();
if (thread < 1) {
var top = bits(peak[thread]);
for (var j = 0; j < keys; j++) { top = higher(top, bits(scores[thread][j])); }
peaks[thread] = float(top);
}
workgroupBarrier();
for (var q = 0; q < 1; q++) {
let fading = share(peak[q], peaks[q]);
peak[q] = peaks[q];
totals[q] *= fading;
for (var c = 0; c < COLUMNS; c++) { sums[q][c] *= fading; }
scores[q][thread] = share(own[q], peak[q]);
}
workgroupBarrier();
for (var j = 0; j < keys; j++) {
let row = row_of(2, batch, head / args.group, start + j);
for (var q = 0; q < 1; q++) { totals[q] += scores[q][j]; }
for (var c = 0; c < COLUMNS; c++) {
let cell = value_at(row + min(c * 64 + thread, width - 1));
for (var q = 0; q < 1; q++) { sums[q][c] += scores[q][j] * cell; }
}
}
}
for (var q = 0; q < 1; q++) {
for (var c = 0; c < COLUMNS; c++) {
let column = c * 64 + thread;
if (first + q >= args.queries || column >= width) { continue; }
let at = args.y + row_of(5, batch, head, first + q) + column;
y_words[at] = bits(divide(sums[q][c], totals[q]));
}
}
}`},attendEight:{reads:["query","key","value","mask","ends"],lists:{strides:5},floats:["scale"],integers:["items","y","query","key","value","mask","ends","heads","group","queries"],constants:["depth","width"],threads:64,work:["items",64],source:`
struct Arguments { strides: array<vec4i, 5>, scale: f32, items: i32, y: i32, query: i32, key: i32, value: i32, mask: i32, ends: i32, heads: i32, group: i32, queries: i32 }
@group(0) @binding(0) var<uniform> args: Arguments;
@group(0) @binding(1) var<storage, read_write> y_words: array<u32>;
@group(0) @binding(2)
var<storage, read> query_words: array<u32>;
fn query_bits(i: i32) -> u32 {
let at = u32(args.query + i);
if (query_TYPE == 32) { return query_words[at]; }
return widened(query_words[at / (32 / abs(query_TYPE))], at, query_TYPE);
}
fn query_at(i: i32) -> f32 { return float(query_bits(i)); }
@group(0) @binding(3)
var<storage, read> key_words: array<u32>;
fn key_bits(i: i32) -> u32 {
let at = u32(args.key + i);
if (key_TYPE == 32) { return key_words[at]; }
return widened(key_words[at / (32 / abs(key_TYPE))], at, key_TYPE);
}
fn key_at(i: i32) -> f32 { return float(key_bits(i)); }
@group(0) @binding(4)
var<storage, read> value_words: array<u32>;
fn value_bits(i: i32) -> u32 {
let at = u32(args.value + i);
if (value_TYPE == 32) { return value_words[at]; }
return widened(value_words[at / (32 / abs(value_TYPE))], at, value_TYPE);
}
fn value_at(i: i32) -> f32 { return float(value_bits(i)); }
@group(0) @binding(5)
var<storage, read> mask_words: array<u32>;
fn mask_bits(i: i32) -> u32 {
let at = u32(args.mask + i);
if (mask_TYPE == 32) { return mask_words[at]; }
return widened(mask_words[at / (32 / abs(mask_TYPE))], at, mask_TYPE);
}
fn mask_at(i: i32) -> f32 { return float(mask_bits(i)); }
@group(0) @binding(6)
var<storage, read> ends_words: array<u32>;
fn ends_bits(i: i32) -> u32 {
let at = u32(args.ends + i);
if (ends_TYPE == 32) { return ends_words[at]; }
return widened(ends_words[at / (32 / abs(ends_TYPE))], at, ends_TYPE);
}
fn ends_at(i: i32) -> f32 { return float(ends_bits(i)); }
const COLUMNS = (width + 63) / 64;
var<workgroup> scaled: array<array<f32, depth>, 8>;
var<workgroup> scores: array<array<f32, 64>, 8>;
var<workgroup> peaks: array<f32, 8>;
fn row_of(operand: i32, batch: i32, head: i32, position: i32) -> i32 {
let at = 3 * operand + vec3(0, 1, 2);
let bytes = vec3(args.strides[at.x / 4][at.x % 4], args.strides[at.y / 4][at.y % 4], args.strides[at.z / 4][at.z % 4]);
return dot(vec3(batch, head, position), bytes / 4);
}
@compute @workgroup_size(64)
fn main(
@builtin(workgroup_id) place: vec3u,
@builtin(num_workgroups) grid: vec3u,
@builtin(local_invocation_index) invocation: u32,
) {
let group = i32(place.y * grid.x + place.x);
let thread = i32(invocation);
let id = group * 64 + thread;
if (group >= args.items) { return; }
let blocks = (args.queries + 7) / 8;
let first = group % blocks * 8;
let head = group / blocks % args.heads;
let batch = group / blocks / args.heads;
var end = 0;
var peak: array<f32, 8>;
var own: array<f32, 8>;
var totals: array<f32, 8>;
var sums: array<array<f32, COLUMNS>, 8>;
for (var q = 0; q < 8; q++) {
let position = min(first + q, args.queries - 1);
end = max(end, i32(ends_bits(row_of(4, batch, head, position))));
peak[q] = -0x1.fffffep127f;
let row = row_of(0, batch, head, position);
for (var d = thread; d < depth; d += 64) {
scaled[q][d] = query_at(row + d) * args.scale;
}
}
for (var start = 0; start < end; start += 64) {
let keys = min(end - start, 64);
workgroupBarrier();
for (var q = 0; q < 8; q++) { own[q] = 0; }
if (thread < keys) {
let row = row_of(1, batch, head / args.group, start + thread);
for (var d = 0; d < depth; d++) {
let cell = key_at(row + d);
for (var q = 0; q < 8; q++) { own[q] += scaled[q][d] * cell; }
}
for (var q = 0; q < 8; q++) {
if (args.mask >= 0) {
let at = row_of(3, batch, head, min(first + q, args.queries - 1)) + start + thread;
let is_masked = mask_bits(at) == (SIGN | INFINITE);
own[q] = select(own[q] + mask_at(at), mask_at(at), is_masked);
}
scores[q][thread] = own[q];
}
}
workgroupBarrier();
if (thread < 8) {
var top = bits(peak[thread]);
for (var j = 0; j < keys; j++) { top = higher(top, bits(scores[thread][j])); }
peaks[thread] = float(top);
}
workgroupBarrier();
for (var q = 0; q < 8; q++) {
let fading = share(peak[q], peaks[q]);
peak[q] = peaks[q];
totals[q] *= fading;
for (var c = 0; c < COLUMNS; c++) { sums[q][c] *= fading; }
scores[q][thread] = share(own[q], peak[q]);
}
workgroupBarrier();
for (var j = 0; j < keys; j++) {
let row = row_of(2, batch, head / args.group, start + j);
for (var q = 0; q < 8; q++) { totals[q] += scores[q][j]; }
for (var c = 0; c < COLUMNS; c++) {
let cell = value_at(row + min(c * 64 + thread, width - 1));
for (var q = 0; q < 8; q++) { sums[q][c] += scores[q][j] * cell; }
}
}
}
for (var q = 0; q < 8; q++) {
for (var c = 0; c < COLUMNS; c++) {
let column = c * 64 + thread;
if (first + q >= args.queries || column >= width) { continue; }
let at = args.y + row_of(5, batch, head, first + q) + column;
y_words[at] = bits(divide(sums[q][c], totals[q]));
}
}
}`}},xA=7,mI=16,$A=64,qI=8,TI=256;var[vI,Zg,AI,_g,Vg,Xg]=[1,4,8,64,128,4],KI=["maxBufferSize","maxStorageBufferBindingSize"],zI=["validation","out-of-memory","internal"],HA=class I{failure;isStopped=!1;#A=()=>{};lost=new Promise(A=>this.#A=A);#g=Promise.resolve();#Q=new Map;#I=new Map;#E=[];#C=new Map;static async request(A){let g=Object.fromEntries(KI.map(Q=>[Q,A.limits[Q]]));return new I(await A.requestDevice({requiredLimits:g}))}constructor(A){this.gpu=A,A.lost.then(g=>this.fail(`the GPU was lost: ${g.message}`)),this.nothing=this.allocate(16,"a graph")}fail(A){return this.failure??=new Error(A),this.#A(this.failure),this.failure}stop(){this.isStopped||=!this.failure,this.fail("the context was destroyed"),this.gpu.destroy()}guarded(A){zI.forEach(g=>this.gpu.pushErrorScope(g));try{return A()}finally{let g=B=>B&&this.fail(`the GPU failed: ${B.message}`),Q=zI.map(()=>this.gpu.popErrorScope().then(g,g));this.#g=Promise.all([this.#g,...Q]).then(()=>{})}}async verify(){if(await this.#g,this.failure)throw this.failure}allocate(A,g,Q=Vg|Zg|AI){let B=Math.ceil(A/16)*16,E=Math.min(...KI.map(C=>this.gpu.limits[C]));if(B>E)throw this.fail(`the GPU's buffers hold at most ${E} bytes, not the ${B} of ${g}`);return this.guarded(()=>this.gpu.createBuffer({size:B,usage:Q}))}filled(A,g=!1){let Q=g?_g|AI:void 0,B=this.allocate(A.byteLength,"a graph's constants",Q);return this.write(B,0,A),B}free(A){this.submit(),A.destroy()}borrow(A,g,Q){let B;for(let E of this.#C.keys())A<=E.size&&E.size<=4*A+65536&&!g.has(E)&&!(B?.size<=E.size)&&(B=E);return B??=this.allocate(A,"a layer's result"),Q.has(B)||this.#C.set(B,(this.#C.get(B)??0)+1),Q.add(B),g.add(B),B}giveBack(A){for(let g of A){let Q=Number(this.#C.get(g))-1;Q?this.#C.set(g,Q):this.#C.delete(g)&&this.free(g)}A.clear()}layout(A){let{reads:g}=AA[A];if(!this.#I.has(g.length)){let B=["uniform","storage",...g.map(()=>"read-only-storage")].map((E,C)=>({binding:C,visibility:Xg,buffer:{type:E}}));this.#I.set(g.length,this.gpu.createBindGroupLayout({entries:B}))}return this.#I.get(g.length)}pipeline(A,g){let Q=A+g;if(!this.#Q.has(Q)){let B=this.guarded(()=>{let C=g+AA[A].source+PI,i=this.gpu.createPipelineLayout({bindGroupLayouts:[this.layout(A)]}),n={module:this.gpu.createShaderModule({code:C})};return this.gpu.createComputePipelineAsync({layout:i,compute:n})}),E=async C=>{await this.#g,this.fail(`the GPU cannot compile "${A}": ${C.message}`)};this.#Q.set(Q,B.catch(E))}return this.#Q.get(Q)}record(A){this.#E.push(A)===1&&queueMicrotask(()=>this.submit())}submit(){let A=this.#E.splice(0);!A.length||this.failure||this.guarded(()=>{let g=this.gpu.createCommandEncoder();for(let Q of A)Q(g);this.gpu.queue.submit([g.finish()])})}copy(A,g,Q,B=0){this.record(E=>E.copyBufferToBuffer(A,0,g,B,Q))}write(A,g,Q){this.submit(),this.guarded(()=>this.gpu.queue.writeBuffer(A,g,Q))}async read(A,g,Q){let B=this.allocate(g,"a result",vI|AI);try{return await this.copy(A,B,g),this.submit(),await B.mapAsync(vI).catch(E=>this.fail(`the GPU was lost: ${E.message}`)),await this.verify(),Q(B.getMappedRange(0,g))}finally{B.destroy()}}};var UA=(I,A)=>Array.from({length:I},(g,Q)=>A(Q)),jA=I=>I.shape.map((A,g)=>g),bA=(I,A,...g)=>[...I.slice(0,A),...g,...I.slice(A+1)];function OI(I,A){let g=A.every(Q=>Q in I.shape)&&new Set(A).size===A.length;F(g,()=>`[${I.shape}] does not have the axes [${A}]`)}function gI(I,A){F(!I||DA(I.shape,A),()=>`an operand has the shape [${I?.shape}], not [${A}]`)}function SA(...I){let A=[...I.reduce((g,Q)=>Q.length>g.length?Q:g)];for(let g of I)for(let Q=0,B=A.length-g.length;Q<g.length;Q++,B++)A[B]===1&&(A[B]=g[Q]),g[Q]!==1&&g[Q]!==A[B]&&F(!1,`[${I.join("] and [")}] do not broadcast`);return A}var S=(I,A)=>(F(t(A)===t(I.shape),()=>`[${I.shape}] cannot take the shape [${A}]`),DA(A,I.shape)?I:Object.assign(QI(I,I.dataType,A),{asFloats:I.asFloats&&S(I.asFloats,A)})),QI=(I,A,g=I.shape)=>c(A,[...g],[I.op==="reshape"?I.inputs[0]:I],{op:"reshape",host:Q=>Q}),fA=(I,{permutation:A=jA(I).reverse()}={})=>{let g=[...A];if(OI(I,g),F(g.length===I.shape.length,()=>`[${g}] does not permute [${I.shape}]`),I.op==="transpose")return fA(I.inputs[0],{permutation:g.map(i=>I.args.order[i])});let Q=g.map(i=>I.shape[i]),B=g.filter(i=>I.shape[i]>1);if(B.every((i,n)=>!n||B[n-1]<i))return S(I,Q);let E=U(I.shape),C=g.map(i=>E[i]);return c(I.dataType,Q,[I],{op:"transpose",args:{order:g},host:i=>_A(i,Q,C)})};var BI=(I,A)=>{let g=[...A];if(F(DA(SA(I.shape,g),g),()=>`[${I.shape}] does not expand to [${g}]`),t(g)===t(I.shape))return S(I,g);let Q=B=>VA(B,I.shape,g);return c(I.dataType,g,[I],{op:"expand",host:Q})};function $g(I,A){let[{dataType:g,shape:Q}]=I;OI(I[0],[A]),I.forEach(E=>gI(E,bA(Q,A,E.shape[A])));let B=I.reduce((E,C)=>E+C.shape[A],0);return I.length===1?I[0]:c(g,bA(Q,A,B),[...I],{op:"concat",args:{axis:A},host:(...E)=>pI(H(g),E,t(Q.slice(0,A)))})}var sA=({shape:I},A)=>[t(I.slice(0,A)),I[A],t(I.slice(A+1))];function IA(I,A,g){let Q=sA(I,g);return c(I.dataType,bA(I.shape,g,...A.shape),[I,A],{op:"take",args:{sizes:Q},host:(B,E)=>jI(B,Q,E)})}function CI(I,A,g,Q){let B=UA(g,Q),E=g>0&&B.every(C=>C>=0&&C<I.shape[A]);return F(E,()=>`the cells to take are not inside axis ${A} of [${I.shape}]`),g===I.shape[A]&&B.every((C,i)=>C===i)?I:IA(I,ZA("int32",[g],B),A)}function II(I,A,g){let Q=A.every(B=>B.length===I.shape.length&&B.every(E=>E>=0));return F(Q,()=>`each list needs a size for every axis of [${I.shape}]`),jA(I).reduce(g,I)}function AQ(I,A,g,Q){let B=()=>II(I,[A,g],(i,n)=>{let e=s=>s?[BI(iA(I,Q),bA(i.shape,n,s))]:[];return $g([...e(A[n]),i,...e(g[n])],n)});II(I,[A,g],i=>i);let E=I.shape.map((i,n)=>A[n]+i+g[n]);if(DA(E,I.shape))return I;let C={before:[...A],after:[...g],value:Q};return I.isStatic?B():c(I.dataType,E,[I],{op:"pad",args:C,decomposed:B})}var WI=(I,A,g,{mode:Q="constant",value:B=0}={})=>Q==="constant"?AQ(I,A,g,wA(I.dataType)(Number(B))):II(I,[A,g],(E,C)=>{let i=I.shape[C]-1;return F(Q==="edge"||Q==="reflection",()=>`there is no padding mode "${Q}"`),CI(E,C,A[C]+i+1+g[C],n=>{let e=n-A[C];return Q==="edge"?Math.min(Math.max(e,0),i):e>i?2*i-e:Math.abs(e)})}),aA=(I,A,g)=>{let Q=SA(I.shape,A.shape,g.shape),B=[I,A,g];return c(A.dataType,Q,B,{op:"where",host(...E){let[C,i,n]=E.map((s,a)=>VA(s,B[a].shape,Q)),e=new(H(A.dataType))(C.length);for(let s=0;s<e.length;s++)e[s]=C[s]?i[s]:n[s];return e}})};function iI(I,A,g,Q){let B=SA(...A.map(i=>i.shape)),E=[A[0].shape,(A[1]??A[0]).shape];return c(I,B,A,{host:(i,n=i)=>{let e=E.map(a=>U(a,B.length)),s=new(H(I))(t(B));return cA(B,e,(a,o,[D,r],[h,w])=>{for(let d=a;d<o;d++,D+=h,r+=w)s[d]=g(i[D],n[r])}),s},...Q})}var Y=(I,A,{integers:g=A,resultType:Q}={})=>(B,E)=>{let C=E===void 0?[B]:[B,typeof E=="number"?iA(B,E):E],i=R(B.dataType)?A:g;return iI(Q??B.dataType,C,i,{op:I})},IQ=(I,A)=>Y(I,A,{resultType:"uint8"}),oA=(I,A)=>(...g)=>{let Q=SA(...g.map(B=>B.shape));return c(g[0].dataType,Q,g,{op:I,decomposed:()=>A(...g)})};function gQ(I,A){if(A<0)return Math.abs(I)===1?I**(A&1):0;let g=1;for(;A;A>>=1,I=Math.imul(I,I))A&1&&(g=Math.imul(g,I));return g}var QQ=(I,A)=>I===1||I===-1&&Math.abs(A)===1/0?1:I**A,gA=Y("add",(I,A)=>I+A),uA=Y("sub",(I,A)=>I-A),u=Y("mul",(I,A)=>I*A,{integers:Math.imul}),nI=Y("div",(I,A)=>I/A),YA=Y("max",Math.max),eI=Y("min",Math.min),tB=Y("pow",QQ,{integers:gQ}),BQ=Y("abs",Math.abs),CQ=Y("exp",Math.exp),rB=Y("log",Math.log),DB=Y("sqrt",Math.sqrt),hB=Y("sigmoid",I=>1/(1+Math.exp(-I))),wB=Y("tanh",Math.tanh),dB=Y("relu",I=>Math.max(I,0)),EQ=Y("roundEven",OA),NA=IQ("lesser",(I,A)=>I<A);function ZI({inputs:[I,A]}){let g=t(A.shape)===1&&X(A)?.[0];return g===2?u(I,I):g===3?u(u(I,I),I):void 0}var _I=(I,{alpha:A=1,beta:g=0}={})=>gA(u(I,A),g),GA=(I,{minValue:A=NaN,maxValue:g=NaN}={})=>{let Q=(i,n)=>wA(I.dataType)(Number.isNaN(Number(i))?n:Number(i)),[B,E]=[Q(A,-1/0),Q(g,1/0)];if(F(B<=E,()=>`the minimum ${B} is above the maximum ${E}`),!R(I.dataType))return eI(YA(I,B),E);let C={op:"clamp",args:{low:B,high:E}};return iI(I.dataType,[I],i=>Math.min(Math.max(i,B),E),C)},sI=(I,A)=>{let[g,Q]=[R(I.dataType),R(A)];if(A===I.dataType)return I;if(I.asFloats&&A==="float32")return I.asFloats;if(A===(g?"float32":"int32"))return QI(I,A);if(!g&&!Q){let E=C=>bI(A,C);return c(A,I.shape,[I],{op:"toByte",args:hA(A),host:E})}let B=Q?{op:A==="float16"?"toHalf":"toFloat"}:{op:"toInteger",args:hA(A)};return iI(A,[I],wA(A),B)},EI=(I,[A,...g])=>g.reduce((Q,B)=>u(gA(Q,B),I),u(I,A)),iQ=oA("erf",I=>{let[A,g]=[BQ(I),u(I,I)],Q=u(I,gA(EI(g,[-1/42,1/10,-1/3]),1)),B=nI(iA(I,1),_I(A,{alpha:.3275911,beta:1})),E=EI(B,[1.061405429,-1.453152027,1.421413741,-.284496736,.254829592]),C=uA(iA(I,1),u(E,CQ(u(g,-1)))),i=GA(u(I,4),{minValue:-1,maxValue:1});return aA(NA(A,.25),u(Q,2/Math.sqrt(Math.PI)),u(i,C))}),cB=oA("gelu",I=>u(I,_I(iQ(u(I,Math.SQRT1_2)),{alpha:.5,beta:.5}))),MB=oA("hardSwish",I=>u(I,nI(GA(gA(I,3),{minValue:0,maxValue:6}),6))),SB=oA("prelu",(I,A)=>aA(NA(I,0),u(I,A),I)),nQ=Y("expm1",Math.expm1),fB=oA("elu",I=>aA(NA(I,0),nQ(I),I));var uB=oA("log1p",I=>{let A=nI(I,gA(I,2)),g=[13,11,9,7,5,3].map(Q=>2/Q);return u(A,gA(EI(u(A,A),g),2))});var VI=["add.f","sub.f","mul.f","max.f","min.f","abs.f","equal.f","notEqual.f","greater.f","greaterOrEqual.f","lesser.f","lesserOrEqual.f","div.f","sqrt.f","ceil.f","floor.f","roundEven.f","mulAdd.f","clamp.f","prelu.f","hardSwish.f","silu.f","isNaN.f","isInfinite.f","toInteger.f","toHalf.f","geluTanh.f","exp.f","expm1.f","log.f","sigmoid.f","tanh.f","erf.f","gelu.f","sin.f","cos.f","add.i","sub.i","mul.i","max.i","min.i","abs.i","equal.i","notEqual.i","greater.i","greaterOrEqual.i","lesser.i","lesserOrEqual.i","copy.i","where.i","logicalAnd.i","logicalOr.i","logicalXor.i","logicalNot.i","toFloat.i","cell.i"];var Z=1024,J=8,p=32,XI={2:80,1:52},aI=40,oI=256,$I=3392,pA=8;var tI={int4:8,uint8:128},eQ={4:8,8:2,16:1,32:1},sQ=2**17,PA=(I,A)=>A>8?I:Math.ceil(I/p)*p;function aQ(I){let A=new Int32Array(I.buffer,I.byteOffset,I.length>>2);for(let g=0;g<A.length;g++)if((A[g]^A[g]<<1)&2155905152)return!1;return I.subarray(4*A.length).every(g=>!((g^g<<1)&128))}var LA=class{#A;#g=1;#Q;#I;#E=!1;#C=new Map;#B;#i=[];hasSevenBits=!1;constructor(A,g){this.#A=A,this.descriptor=g,this.bits=P(g.dataType);let[Q,...B]=g.shape,E=Q>8*J?[Math.ceil(Q/J)*J,...B]:g.shape;this.#Q=V({...g,shape:E}),this.#I=A.memory.allocate(this.#Q,"weights")}bytes(){let A=this.#e();return new Uint8Array(this.#A.memory.buffer,A,V(this.descriptor))}write(A,g){this.bytes().set(A,g)}pin(){return this.#E=!0,this.#e()}rowsInPanels(A){let g=this.#I?void 0:this.#B;return g?.length===A&&g.columnStride===A?g:void 0}panels(A){let g=Object.values(A).join();if(this.#C.has(g))return this.#C.get(g);let{columns:Q,length:B}=A,E=PA(B,this.bits),C=this.#e();!this.#C.size&&this.descriptor.dataType==="int8"&&(this.hasSevenBits=aQ(this.bytes()));let i=Math.ceil(Q/J)*J*E*this.bits/8,e=!(Q>1&&!A.columnStride||B>1&&!A.stride)&&Q*B===t(this.descriptor.shape),a=e&&A.columnStride===E&&A.stride===1&&!this.#E&&i<=this.#Q,o=a?C:this.#A.memory.allocate(i,"weights"),D=tI[this.descriptor.dataType]??0,r={...A,packed:o,depth:E,group:eQ[this.bits],flip:D};return a?this.#n(r):this.#s("pack",r,C),this.#C.set(g,r),e&&(this.#B??=r),this.#B&&!this.#E&&(a||this.#A.memory.free(C),this.#I=0),r}#n(A){let[{memory:g},Q]=[this.#A,A.depth*this.bits/8],B=J*Math.ceil(sQ/Q/J),E=g.allocate(B*Q,"weights");for(let C=0;C<A.columns;C+=B){let[i,n]=[A.packed+C*Q,Math.min(B,A.columns-C)];new Uint8Array(g.buffer).copyWithin(E,i,i+n*Q),this.#s("pack",{...A,packed:i,columns:n},E)}g.free(E)}table(A,g,Q){let B=this.#i.find(E=>E.sources.every((C,i)=>C===A[i]));return B||(this.#i.push(B={sources:A,address:this.#A.memory.allocate(g,"weights")}),Q(B.address)),B.address}#e(){return!this.#I&&this.#B&&(this.#I=this.#A.memory.allocate(this.#Q,"weights"),this.#s("unpack",this.#B,this.#I)),this.#I}#s(A,g,Q){let{start:B,length:E,columnStride:C,stride:i,depth:n,group:e,flip:s}=g,[a,o]=[{...g,plain:Q},this.bits];if(i===1&&![B,E,C].some(r=>r%e)){let r=Object.entries({start:B,length:E,columnStride:C,depth:n}),h=Array.from({length:e},(w,d)=>s<<d*this.bits);a={...a,...Object.fromEntries(r.map(([w,d])=>[w,d/e]))},[a.group,a.flip,o]=[1,h.reduce((w,d)=>w|d),o*e]}let D=`${A}.${o}`;this.#A.call(D,a,Math.ceil(g.columns/J))}hold(){return F(this.#g,"a constant tensor was destroyed before the build"),this.#g++,this}free(){if(--this.#g)return;let A=[...this.#C.values()].map(({packed:g})=>g);for(let g of[this.#I,...A,...this.#i.map(Q=>Q.address)])g&&this.#A.memory.free(g)}};function Ig(I,A){let g=A.shape.every((Q,B)=>Q%I.shape[B]===0);F(g&&I.shape.length===A.shape.length,`[${I.shape}] does not divide [${A.shape}] into blocks`)}function Ag(I,A){return Ig(I,A),jA(A).reduce((g,Q)=>{let[B,E]=[I.shape[Q],A.shape[Q]];return B===1||B===E?g:CI(g,Q,E,C=>Math.floor(C*B/E))},I)}var HB=Y("exactDiv",(I,A)=>I/A,{resultType:"float32"});var gg=(I,A,g)=>{gI(g,A.shape);let Q=[I,A,g];if(!Q.every(({isStatic:i})=>i)){let i=uA(sI(I,"float32"),Ag(sI(g,"float32"),I));return Object.assign(u(Ag(A,I),i),{args:{bits:P(I.dataType)}})}Ig(A,I);let B=A.shape,E=B.flatMap((i,n)=>[i,I.shape[n]/i]),C=[U(B.flatMap(i=>[i,1]))];return c(A.dataType,I.shape,Q,{op:"dequantize",host(i,n,e){let s=new Float32Array(t(I.shape));return cA(E,C,(a,o,[D],[r])=>{for(let h=a;h<o;h++,D+=r)s[h]=(i[h]-e[D])*n[D]}),s}})};var oQ=2**12,Qg=2**18;function rI({shape:I,inputs:[,A]},{start:g,columns:Q,length:B,columnStride:E,stride:C}){let i={first:0,byColumn:0,byBlock:0,block:B},[n,e]=[U(I),U(A.shape)];for(let[s,a]of I.entries()){let[o,D]=[A.shape[s],n[s]],[r,h]=[Math.floor(g/D)%a,g%D],w=C%(D*a)===0||C>0&&h+(B-1)*C<D;if(o!==1)if(D===E&&o===a&&r+Q<=a&&w)[i.first,i.byColumn]=[r*e[s],e[s]];else if(D===C&&a===B&&a/o%p===0&&!r)[i.byBlock,i.block]=[e[s],a/o];else return}return i.byColumn||t(A.shape)*i.block===B?i:void 0}function tQ(I){let A=k(I),g=A.base.dataType===I.dataType||R(I.dataType);return A.base.op==="constant"&&m(A)&&g?A.base:void 0}function rQ(I){let{base:A}=k(I);return t(A.shape)===1&&X(A)?.[0]===0}function Bg(I,A,g){let{base:Q,offset:B,shape:E,strides:C}=k(I),i={start:B,columns:E[0],length:E[1],columnStride:C[0],stride:C[1]};if(Q.op==="constant"&&R(Q.dataType)){let f=g.constant(Q);return{bits:f.bits,b:f.panels(i).packed}}if(Q.op!=="dequantize"||!A||t(E)<oQ)return;let[n,e,s]=Q.inputs.map(tQ),a=!rQ(Q.inputs[2]),o=n&&n.dataType!=="int32"&&rI(Q,i);if(!o||!e||a&&!s)return;let D=g.constant(n),[{bits:r},h]=[D,D.panels(i)],w=o.byBlock?i.length/p:1,d=s&&a?[e,s]:[e],[N,M]=d.map(f=>g.constant(f)),l={...o,scales:N.pin(),areHalves:+(N.bits===16),entries:w,zeros:M?.pin()??0,flip:h.flip,columns:i.columns,repeats:Math.ceil(o.block/p)},[G,b]=[`table.${r}`,Math.ceil(i.columns/J)],y=w*aI,_=d.every(f=>f.args.stored)?D.table([h,Object.values(o).join(),N,M],b*y,f=>g.machine.call(G,{...l,y:f},b)):g.call(G,{...l,y:g.result([b*y/4],!0)},b,0),EA=o.byBlock&&aI,T=r===4||D.hasSevenBits&&!a,{mayRound:v}=n.args;return{bits:r,b:h.packed,table:_,tableBytes:y,tableStep:EA,fitsBytes:T,mayRound:v}}function L({dataType:I,shape:A,label:g},Q,B){let E=Object.values(B).filter(C=>C?.dataType);return Object.assign(c(I,A,E,{op:Q,args:B}),{label:g})}function DQ(I,A,g,Q,B){let E=t(B.window)===1||A.shape[3]%p===0,C=g.shape.length===2?Bg(g,E,Q):void 0,i=C?.table&&k(A),n=i&&i.base.op==="mul"&&m(i)?i.base.inputs:[],e=n.find(M=>t(M.shape)===1),s=e?S(n[1-n.indexOf(e)],A.shape):A,[a,o,D,r]=B.padding,h=WI(s,[0,a,D,0],[0,o,r,0]),w=!!(i&&e&&i.base.args?.bits===8),d=C?.fitsBytes&&(w||C.mayRound),N={...B,a:h,factor:e,packed:C,takesBytes:d,size:I.shape};return L(I,"product",C?N:{...N,matrix:g})}var hQ=(I,A)=>WA("int32",[A+1+I.shape[0]],[I],g=>{let Q=new Int32Array(A+1+g.length);for(let B of g)Q[B]++;for(let B=0,E=A+1;B<=A;B++)Q[B]=E+=Q[B];return g.forEach((B,E)=>Q[--Q[B]]=E),Q}),kA={window:[1,1],strides:[1,1],dilations:[1,1],padding:[0,0,0,0]},DI=I=>({matmul(A,g){let[Q,B]=A.inputs;return I(A,S(Q,[1,1,...Q.shape]),fA(B),g,kA)},stackedMatmul(A,g){let[Q,B]=A.inputs,E=S(Q,[Q.shape[0],1,Q.shape[1],Q.shape[2]]);return I(A,E,fA(B,{permutation:[0,2,1]}),g,kA)},conv(A,g){let[Q,B,E]=A.inputs,C=S(B,[B.shape[0],t(B.shape.slice(1))]);return I(A,Q,C,g,{...A.args,bias:E})}});function hI({inputs:[,,...I],args:{transposed:A}}){let[[g],Q]=[I[0].inputs,I[0].shape[0]],B=({op:E,inputs:C,args:i},n)=>E==="slice"&&C[0]===g&&!i.axis&&i.start===n*Q&&i.stride===1;if(I.every(B))return A?g:fA(g)}var Cg={...DI(DQ),gatherMatmul(I,A){let[[g,Q,...B],{transposed:E}]=[I.inputs,I.args],[C,i]=[hI(I),B[0].shape[0]];if(!C||i%(E?J:p))return;let n=Bg(C,!0,A),{bits:e=32,tableBytes:s=0,tableStep:a=0}=n??{},o=PA(C.shape[1],e)*e,[D,r]=E?[o,s].map(h=>h*i/J):[i*e,i/p*a];return L(I,"product",{...kA,a:S(g,[1,1,...g.shape]),size:I.shape,...n?{packed:n}:{matrix:C},queues:hQ(Q,B.length),stack:{count:B.length,panelStride:o,matrixStride:D,tableMatrixStride:r}})}};function wQ(I,A){let g=A.view(I),[Q,B,E=1]=[...g.shape].reverse(),[C,i,n]=[...g.strides].reverse(),e=E*Math.ceil(B/J),s=A.result([e,Q,J],I.isStatic),a={y:s,packed:s,plain:g,columns:B,length:Q,columnStride:i,stride:C,matrixStride:n,depth:Q,group:1};return A.call("pack.32",a,e,.5*e*Q*J)}function dQ(I,A,g,Q,B){let[E,C]=[B.dense(I),I.shape[3]],i=[...I.shape.slice(0,3),Math.ceil(C/p)*XI[Q]/4],n=t(i.slice(0,3)),e=()=>{let o={x:E,y:B.result(i,I.isStatic&&(A?.isStatic??!0)),length:C,factor:A&&B.view(A)};return B.call(`quantize.${g}.${Q}`,o,n,.3*n*C).base},s=A&&B.view(A),a=B.shared(E.base,[E.offset,n,C,g,Q,s?.offset].join(),Object);return x(B.shared(a,s?.base,e),i)}function Eg({args:I},A){let{window:g,strides:Q,dilations:B,matrix:E,bias:C,addend:i,size:n,low:e=-1/0,high:s=1/0}=I,a=I.packed??{bits:32,b:A.shared(E,"packed",()=>wQ(E,A))},{bits:o}=a,D=t(n)>2*n.at(-1),r=I.takesBytes&&D&&A.machine.numbers.has("product.8.1"),h=o>8?4:r?1:2,w=h===4?A.rows(I.a):dQ(I.a,I.factor,o,h,A),[d,N,M]=w.strides.map(zA=>4*zA),l=4*w.shape[3],G=M*B[1]===l?g[1]:1,b=UA(g[0],zA=>UA(g[1]/G,mg=>zA*B[0]*N+mg*B[1]*M)).flat(),y=t(g)*PA(I.a.shape[3],o),[_,EA]=n.length===4?n.slice(1,3):[1,w.shape[2]],[T,v]=[n.length===3?n[0]:1,n.at(-1)],[f,rA]=[t(n)/T/v,Math.ceil(v/J)],yA=I.stack?.count??T,Hg=4*y*v<=Qg/2,bg=Math.min(Math.max(Hg?0:Qg/(t(g)*l),64),oI),JI=Math.ceil(f/bg),lI=Math.min(Math.ceil(f/JI/12)*12,oI),{threads:yI}=A.machine,Ug=yI>1?Math.ceil((f>2?8:2)*yI/(Math.min(yA,f*T)*JI)):1,FI=Math.ceil(rA/Ug),jg={panelStride:y*o,matrixStride:rA*y*o,...a,...I.stack,queues:I.queues&&A.dense(I.queues),a:w,floats:h===4?void 0:A.dense(I.a),factor:I.factor&&A.view(I.factor),y:A.result(),bias:C&&A.dense(C),addend:i&&A.dense(i),low:e,high:s,rows:f,columns:v,height:_,width:EA,imageStride:d,rowBlock:lI,panelBlock:FI,rowStride:N*Q[0],columnStride:M*Q[1],taps:b.length,offsets:b,run:G*l,panelBytes:y*o},pg=yA*Math.ceil(f/lI)*Math.ceil(rA/FI),Lg=.04*T*(f+1)*v*y,Pg=$I+(o<32?32*y:0);return A.call(`product.${o}.${h}`,jg,pg,Lg,Pg)}var wI={...Cg,pow:ZI,relu:({dataType:I,inputs:[A]})=>R(I)?GA(A,{minValue:0}):YA(A,0),exactDiv:({inputs:[I,A]})=>Y("div",(g,Q)=>g/Q)(I,A),depthwiseConv(I){let[A,g,Q]=I.inputs,[B,E]=[A.shape[3],I.shape],C=[t(A.shape),E[3]/B],i=S(BI(S(A,[C[0],1]),C),[...A.shape.slice(0,3),E[3]]);return L(I,"depthwise",{...I.args,x:i,weights:g,bias:Q,size:E})},maxPool(I){let[[A],{padding:g}]=[I.inputs,I.args],B=A.op==="pad"&&Math.max(...g)>0?{x:A.inputs[0]}:{x:A,padding:[0,0,0,0]};return L(I,"peaks",{...I.args,...B,size:I.shape})},take(I,A){let[[g,Q],[B,,E]]=[I.inputs,I.args.sizes],C=k(g),{base:i}=C;if(B>1||!m(C))return;if(i.op==="constant"){let o={constant:A.constant(i),inner:E};return c(I.dataType,I.shape,[Q],{op:"lookup",args:o})}if(i.op!=="dequantize"||t(i.shape.slice(1))!==E)return;let[n,e]=[S(Q,[t(Q.shape)]),i.shape[0]];if(![1,e].includes(i.inputs[1].shape[0]))return;let[s,...a]=i.inputs.map(o=>o.shape[0]===e?IA(o,n,0):o);return S(gg(s,...a),I.shape)}};function ig(I){let A=nA(I,()=>!1),g=new Map,Q=C=>g.set(C,(g.get(C)??0)+1);I.forEach(Q);for(let C of A)C.inputs.forEach(Q);let B=C=>g.get(C)!==1?void 0:C.op==="reshape"?B(C.inputs[0]):C;function E(C,i,n){let e=B(i);if(!e||e.isStatic||t(e.shape)!==t(C.shape))return;let{op:s="",args:a}=e,o=w=>L({...C,label:e.label},s,{...a,...w});if(C.op==="mul"&&s==="sigmoid"&&e.inputs[0]===n)return c(C.dataType,C.shape,[n],{op:"silu"});if(C.op==="add"&&s==="mul"&&n&&e===i&&R(C.dataType))return c(C.dataType,C.shape,[...e.inputs,n],{op:"mulAdd"});if(s!=="product"&&s!=="depthwise"||a.low!==void 0)return;if(C.op==="clamp")return o(C.args);if(C.op!=="add"||s!=="product"||!n||a.addend)return;let[D,r]=[t(n.shape),a.size.at(-1)];return!a.bias&&D===r&&n.shape.at(-1)===r?o({bias:n}):D===t(C.shape)?o({addend:n}):void 0}for(let C of A){if(C.op!=="add"&&C.op!=="mul"&&C.op!=="clamp")continue;let[i,n]=C.inputs;Object.assign(C,E(C,i,n)??(n&&E(C,n,i)))}}var cQ=new Map(VI.map((I,A)=>[I,A])),[MQ,SQ]=[8*Z,Z/8],dI=I=>cQ.get(I),mA=class{setup=[];calls=[];scratchBytes=12*Z;operands=new Map;constants=new Map;step=void 0;#A=new Map;constructor(A){this.machine=A}fuse(A){ig(A)}shared(A,g,Q){let B=this.#A.get(A)??new Map;return this.#A.set(A,B),B.has(g)||B.set(g,Q()),B.get(g)}constant(A){let{stored:g,bytes:Q}=A.args,B=this.constants.get(g??A);return B||(B=g?.hold()??this.newConstant(A),this.constants.set(g??A,B),g||B?.write(Q,0)),B}newConstant(A){return new LA(this.machine,A)}view(A){return this.operands.get(A)}dense(A){let g=this.view(A);if($(g))return g;let Q=this.copy(this.result(A.shape,A.isStatic),g);return this.operands.set(A,Q),Q}rows(A){let g=this.view(A);return g.strides.at(-1)===1?g:this.dense(A)}result(A=this.step.shape,g=this.step.isStatic){return x({bytes:4*t(A),isStatic:g},A)}known(A,g=[]){return x({bytes:A.byteLength,isStatic:!0,values:A},g)}call(A,g,Q,B,E=0){let C=Object.values(g).filter(i=>Object(i).base);return this.scratchBytes=Math.max(this.scratchBytes,E),this.add({name:A,args:g,items:Q,cost:B,operands:C,step:this.step},g.y)}onHost(){let A=[...this.step.inputs.map(Q=>this.dense(Q)),this.result()],g=A[A.length-1];return this.add({args:{},items:1,cost:0,operands:A,step:this.step},g)}add(A,g){return(g.base.isStatic?this.setup:this.calls).push(A),g}copy(A,g){return this.map("copy.i",A,[g])}map(A,g,Q,B=.15){let E=[g,...Q.map(M=>K(M,g.shape))],C=[];for(let M=g.shape.length-1;M>=0;M--){let[l,G]=[g.shape[M],C.at(-1)];if(l===1)continue;G&&E.every((y,_)=>4*y.strides[M]===G[0]*G[_+1])?G[0]*=l:C.push([l,...[0,1,2,3].map(y=>4*(E[y]?.strides[M]??1))])}C[0]?.[1]!==4&&C.unshift([1,4,4,4,4]),C.length<2&&C.push([1,0,0,0,0]);let[i,...n]=C[0],e=n.some(M=>M&-5),s=e?C[1][0]>1?SQ:Z:MQ,[a,[o,D,r]]=[t(g.shape),Q],h={operator:dI(A),y:g,a:o,b:D,c:r,axes:C.flat(),chunk:s},w=a/i*Math.ceil(i/s),d=A==="copy.i"&&(e||i<8),N=a*(B+Number(e))+5*w;return this.call(d?"copyCells":"elementwise",h,w,N)}};var fQ=new Set(["exp","expm1","log","sigmoid","tanh","erf","gelu","geluTanh","silu","sin","cos"]),JA=(I,{dataType:A})=>`${I}.${R(A)?"f":"i"}`,QA=(I,A,g="float32")=>I.known(H(g).of(A)),ng=(I,A,g,Q)=>I.map("clamp.f",I.result(),[A,QA(I,g),QA(I,Q)]);function og({op:I="",inputs:A},g){let Q=A.map(B=>g.view(B));return g.map(JA(I,A[0]),g.result(),Q,fQ.has(I)?1:void 0)}function uQ(I,A){let[[g],Q]=[I.inputs,eA[I.op??""]];return Q(A.view(g),I)??Q(A.dense(g),I)}function eg(I,A,g,Q){let{dataType:B}=A.descriptor,E=Q&&A.rowsInPanels(g),C=/^int[48]/.test(B)?2**(A.bits-1):0,i=C^(E?tI[B]??0:0),n={x:E?.packed??A.pin(),depth:E?.depth,group:E?.group},[e,s]=[I.result(),t(Q?.shape??[])],a=`lookup.${A.bits}`;return E||A.bits<32?I.call(a,{...n,y:e,positions:Q,inner:g,flip:i,zero:C},s,s*g):I.call("gather",{...n,y:e,positions:Q,count:s,inner:g},s,.2*s*g)}var qA=I=>({inputs:[A]},g)=>{let[Q,B,E]=A.shape,C=JA(I,A),i={x:g.dense(A),y:g.result(),size:B,inner:E,operator:dI(C)},n=.3*t(A.shape);return E===1?g.call(`reduceRows.${C}`,i,Q,n):g.call("reduceColumns",i,Q*Math.ceil(E/Z),n)},sg=I=>({shape:A,inputs:g,args:Q},B)=>{let[E,C,i]=[g[0],Q?.scale,Q?.bias].map(s=>s&&B.dense(s)),[n,e]=[A[A.length-1],t(A)];return B.call(I,{...Q,x:E,scale:C,bias:i,y:B.result(),length:n},e/n,e)},cI=({window:I,strides:A,dilations:g,padding:Q,low:B=-1/0,high:E=1/0},C,i)=>({low:B,high:E,height:C[1],width:C[2],channels:C[3],rows:i[1],columns:i[2],windowHeight:I[0],rowStep:A[0],rowDilation:g[0],top:Q[0],windowWidth:I[1],columnStep:A[1],columnDilation:g[1],left:Q[2]}),ag=I=>({args:A},g)=>{let{window:Q,size:B}=A,[E,C,i]=[A.x,A.weights,A.bias].map(e=>e&&g.dense(e)),n={x:E,weights:C,bias:i,y:g.result(),...cI(A,E.shape,B)};return g.call(I,n,B[0]*B[1],.1*t(B)*t(Q),8*t(Q))};function tg({shape:I,inputs:A,args:{scale:g}},Q){let[B,E,C]=A.slice(0,3).map(G=>Q.rows(G)),[[i,n,e,s],[,a,o,D]]=[I,E.shape],r=A[3]&&Q.dense(A[3]),h=r?Q.shared(A[3],"ends",()=>{let G=Q.result([...r.shape.slice(0,-1),1],A[3].isStatic);return Q.call("maskEnds",{mask:r,y:G,length:o},t(G.shape),0)}):QA(Q,o,"int32"),w=XA(Q.result([i,e,n,s]),[0,2,1,3]),d=[B,E,C,r??h,h,w].flatMap(G=>K(G,I).strides.slice(0,3).map(b=>4*b)),N={query:B,key:E,value:C,mask:r,ends:h,y:w,strides:d,heads:n,group:n/a,queries:e,depth:D,width:s,scale:g},M=.05*i*n*(e+1)*o*(D+s),l=4*pA*(D+s+o+4);return e<pA/2?Q.call("attendOne",N,i*n*e,M,l):Q.call("attendEight",N,i*n*Math.ceil(e/pA),M,l)}function MI(I,A){let g=A.dense(I),Q=A.copy(A.result(),g);return!Q.base.isStatic&&g.base.bytes===Q.base.bytes&&(A.calls[A.calls.length-1].isCopy=!0),Q}var rg={...Object.fromEntries(Object.keys(eA).map(I=>[I,uQ])),product:Eg,depthwise:ag("depthwise"),peaks:ag("maxPool"),softmax:sg("softmax"),normalize:sg("normalize"),reduceSum:qA("add"),reduceProduct:qA("mul"),reduceMax:qA("max"),reduceMin:qA("min"),constant(I,A){let g=t(I.shape);if(!I.args.stored&&g<=Z)return A.known(H(I.dataType).from(I.host?.()),I.shape);let Q=A.constant(I);return Q.bits<32?eg(A,Q,g):x({bytes:4*g,isStatic:!0,address:Q.pin()},I.shape)},lookup:({inputs:[I],args:A},g)=>eg(g,A.constant,A.inner,g.dense(I)),clamp:({inputs:[I],args:A},g)=>ng(g,g.view(I),A.low,A.high),cell:({inputs:[I],args:A},g)=>g.map("cell.i",g.result(),[g.view(I),QA(g,A.size,"int32")]),toInteger({dataType:I,inputs:[A],args:[g,Q]},B){let E=I==="int32"?B.view(A):ng(B,B.view(A),g,Q);return B.map("toInteger.f",B.result(),[E])},toHalf({inputs:[I]},A){let g=R(I.dataType)?A.view(I):A.map("toFloat.i",A.result(),[A.view(I)]);return A.map("toHalf.f",A.result(),[g])},concat({inputs:I,args:{axis:A}},g){let Q=g.result();return I.reduce((B,E)=>(g.copy(j(Q,A,B,E.shape[A]),g.view(E)),B+E.shape[A]),0),Q},pad({dataType:I,shape:A,inputs:[g],args:{before:Q,after:B,value:E}},C){let[i,n]=[C.result(),QA(C,E,I)],e=g.shape.reduce((s,a,o)=>(Q[o]&&C.copy(j(s,o,0,Q[o]),n),B[o]&&C.copy(j(s,o,A[o]-B[o],B[o]),n),j(s,o,Q[o],a)),i);return C.copy(e,C.view(g)),i},take({inputs:I,args:{sizes:[A,g,Q]}},B){let[E,C]=I.map(e=>B.dense(e)),i=t(C.shape),n={x:E,y:B.result(),positions:C,size:g,count:i,inner:Q};return B.call("gather",n,A*i,A*i*(2+.2*Q))},scatter({shape:[I,A],inputs:g},Q){let[B,E]=g.slice(1).map(n=>Q.dense(n)),C=MI(g[0],Q),i=t(E.shape);return Q.call("scatter",{x:B,y:C,positions:E,size:I,count:i,inner:A},i,0)}};var YQ=32;function tA(I,A=new Set){return"inputs"in I&&!A.has(I)&&I.inputs.forEach(g=>tA(g,A)),A.add(I)}var hg=I=>[...tA(I)].filter(A=>"base"in A),wg=({base:I})=>I.values?.length===1,SI=({buffer:I,byteOffset:A})=>new Int32Array(I,A,1)[0],BA=I=>hg(I).filter(A=>!wg(A));function Dg(I,A){let g=new Map;for(let Q of tA(I)){let B="base"in Q?A(Q):{...Q,inputs:Q.inputs.map(E=>g.get(E))};if(!B)return;g.set(Q,B)}return g.get(I)}function NQ(I,A){let{base:g,shape:Q}=A.args.y,[B,E]=[I.args.y,[...tA(I.formula)]],C=s=>$(s)&&4*t(s.shape)===g.bytes,i=BA(I.formula).filter(s=>s.base===g),n=E.some(s=>"inputs"in s&&s.operator==="take"&&i.includes(Object(s.inputs[0])));if(!(BA(A.formula).some(s=>s.base.port!==void 0)&&I.formula.operator==="put")&&!(n||![Object(A.args.y),...i].every(C)))for(let s of[B.shape,Q]){let[a,o]=[W(B,s),Dg(A.formula,d=>W(d,s))],D=o&&Dg(I.formula,d=>d.base===g?o:W(d,s));if(!a||!D)continue;let[r,h]=[hg(D),BA(D)];return h.length<=xA&&r.length-h.length<=mI&&tA(D).size<=YQ?{args:{y:a},formula:D,operands:[...h,a]}:void 0}}function fI(I,A){let g=new Map;for(let B of[...I,...A])for(let{base:E}of B.operands)g.set(E,(g.get(E)??new Set).add(B));let Q=new Set(I);for(let B of I.filter(E=>E.formula&&!E.isCopy))for(let{base:E}of BA(B.formula)){let[C,...i]=g.get(E)??[],e=i.length===1&&E.port===void 0&&Q.has(C)&&C.formula&&Object(C.args.y).base===E&&NQ(B,C);e&&(Object.assign(B,e),Q.delete(C))}return[...Q]}function GQ(I){let A=[];for(let[g,Q]of[...I[0].shape.entries()].reverse()){let[B,E]=[I.map(C=>C.strides[g]),A.at(-1)];E&&B.every((C,i)=>C===E[0]*E[i+1])?E[0]*=Q:Q>1&&A.push([Q,...B])}return A}function dg(I,A){let[g,Q]=[[...tA(I)],BA(I)],{reads:B}=AA.map,E=[],C=new Set,i=r=>`v${g.indexOf(r)}`;function n(r,h=""){let{values:w}=r.base,d=Q.indexOf(r);if(d>=0||!w)return`${B[d]}_bits(at[${d}]${h})`;let N=E.push(SI(w))-1;return`u32(args.numbers[${N>>2}][${N&3}])`}function e(r){if("base"in r)return n(r);let[h,w,d]=r.inputs;return r.operator==="put"?`vec2(${i(h)}, ${i(w)} * ${i(d)})`:r.operator!=="take"?(C.add(Object(MA)[r.operator]),`${r.operator.replace(".","_")}(${r.inputs.map(i)})`):wg(Object(h))?i(h):n(Object(h),` + i32(${i(w)} * ${i(d)})`)}let s=g.map(r=>`let ${i(r)} = ${e(r)};`).join(""),a=`fn formula(at: array<i32, ${xA}>) -> vec2u`,o=Object(I).operator==="put"?i(I):`vec2(${i(I)}, 0)`,D=GQ([A,...Q]).map(([r,...h])=>[r,0,0,0,...h,...Array(xA-Q.length).fill(0)]);return{args:{...Object.fromEntries(Q.map((r,h)=>[B[h],r])),y:A,axes:D.flat(),rank:D.length,numbers:E},source:`${[...C].join("")}${a} {${s} return ${o};}`}}function lA(I){let A=I?.dataType??"float32";return P(A)*(/^int[48]/.test(A)?-1:1)}var uI=8,YI={first:0,byColumn:0,byBlock:0,block:1};function Mg(I){let A=k(I);if(A.base.op!=="dequantize"||A.shape.length!==2)return;let[g,Q,B]=A.base.inputs,[[E,C],[i,n]]=[A.shape,A.strides],e=rI(A.base,{start:A.offset,columns:E,length:C,columnStride:i,stride:n}),{base:s,offset:a,strides:o}=k(g),D=s.op==="constant"&&!a&&`${o}`==`${k(A.base).strides}`;return e&&D&&s.dataType!=="int32"?{b:g,scale:Q,zero:B,blocks:e,view:A}:void 0}function cg(I,A,g,Q,B){let E=Mg(g)??{b:g};return L(I,"product",{...B,a:A,...E,size:I.shape})}var Sg={...DI(cg),gatherMatmul(I,A){let[[g,Q,B],E]=[I.inputs,hI(I)],C={axis:I.args.transposed?0:1,height:B.shape[0]},{byBlock:i,block:n}=(E&&Mg(E)?.blocks)??YI;if(!(!E||C.axis&&i&&C.height%n))return cg(I,S(g,[1,1,...g.shape]),E,A,{...kA,picks:Q,part:C})}};function kQ({view:I,picks:A,part:g,blocks:Q=YI},B){let E=I?{...I,base:B.base,offset:B.offset+I.offset}:B;if(!A)return{b:E,byMatrix:0};let{axis:C,height:i}=g,{shape:n,strides:e}=j(E,C,0,i);return{b:{...E,shape:[A.shape[0],...n],strides:[i*E.strides[C],...e]},byMatrix:C?i/Q.block*Q.byBlock:i*Q.byColumn}}function fg({args:I},A){let{size:g,window:Q,padding:B,blocks:E=YI}=I,[C,{b:i,byMatrix:n}]=[A.view(I.a),kQ(I,A.view(I.b))],[e,s,a=1]=[...i.shape].reverse(),[o,D,r=0]=[...i.strides].reverse(),[h,w,d,N]=C.strides,M=t(g)/a/s,l=I.zero&&!A.view(I.zero).strides.some(Boolean),[G,b,y,_]=[I.scale,I.bias,I.addend,I.picks].map(f=>f&&A.dense(f)),EA=(f,...rA)=>rA.every(yA=>yA%f===0),T={...cI(I,C.shape,g.length===4?g:C.shape),a:C,b:i,scale:G,bias:b,addend:y,picks:_,y:A.result(),pixels:M,outputs:s,depth:e,...E,imageStride:h,rowStride:w,columnStride:d,channelStride:N,matrixStride:r,outputStride:D,depthStride:o,byMatrix:n,byZero:!l,zero:l?A.view(I.zero):I.zero&&A.dense(I.zero),IS_QUANTIZED:!!G,IS_POINTWISE:t(Q)===1&&!Math.max(...B),IS_A_ALIGNED:N===1&&lA(C.base)===32&&EA(4,C.offset,C.shape[3],h,w,d),IS_B_ALIGNED:o===1&&EA(128/Math.abs(lA(i.base)),i.offset,e,D,r)};if(M<uI){let f=I.gain&&{gain:A.dense(I.gain),epsilon:I.epsilon};return A.dispatch(f?"normalizedStrips":"strips",{...T,...f},a*M*Math.ceil(s/qI))}let v=a*Math.ceil(M/$A)*Math.ceil(s/$A);return A.dispatch("tiles",T,v)}var JQ="depthwise peaks softmax normalize clamp cell toInteger toHalf concat pad";function lQ({shape:I,inputs:[A,g],args:Q}){let[B,E,C]=A.inputs;if(!(A.op==="concat"&&!C&&B.op==="take"&&dA(B.inputs[0]))||`${sA(A,A.args.axis)}`!=`${Q.sizes}`)return;let[[n,e,s],[a,o]]=[sA(B,A.args.axis),B.inputs];if(B.args.sizes[0]!==n||B.args.sizes[2]!==s)return;let D=S(g,[t(g.shape)]),r=IA(S(o,[e]),eI(D,e-1),0),h=IA(S(a,B.args.sizes),r,1),w=IA(S(E,sA(E,A.args.axis)),YA(uA(D,e),0),1);return S(aA(S(NA(D,e),[D.shape[0],1]),h,w),I)}var Ng={...wI,...Sg,take:(I,A)=>wI.take(I,A)??lQ(I),scatter({dataType:I,shape:A,inputs:[g,Q,B]}){if(B.op==="lastUpdates")return;let E=c("int32",B.shape,[B],{op:"lastUpdates",args:A[0]});return c(I,A,[g,Q,E],{op:"scatter"})}},TA=(I,A)=>QA(I,A,"int32"),q=(I,A,g,...Q)=>I.map(`${A}.i`,I.result(g.shape),[g,...Q.map(B=>typeof B=="number"?TA(I,B):B)]),O=(I,A,g)=>W(I.view(A),g)??W(I.dense(A),g),ug=(I,A)=>I.known(new Int32Array(t(A)).map((g,Q)=>Q),A);function NI(I,A,g,Q=I.step.shape){let B=I.result([A.shape[0],g.shape[0],A.shape[2]]),E=[j(A,1,0,1),g,TA(I,A.strides[1])];return x(I.map("take",B,E).base,Q)}var CA=(I,A)=>({inputs:[g],args:Q},B)=>{let[E,C,i]=Q.sizes,n=JA(A,g),e=Object(MA)[n].replace(n.replace(".","_"),"combine"),s={...Q,x:B.dense(g),y:B.result(),length:C,inner:i};return B.dispatch(I,s,E*i,e)},Yg={...Object.fromEntries([...Object.keys(eA),...JQ.split(" ")].map(I=>[I,rg[I]])),product:fg,reduceSum:CA("reduce","add"),reduceProduct:CA("reduce","mul"),reduceMax:CA("reduce","max"),reduceMin:CA("reduce","min"),argMax:CA("argExtreme","greater"),argMin:CA("argExtreme","lesser"),cumulativeSum:CA("runningSum","add"),constant(I,A){return!I.args.stored&&t(I.shape)===1?A.known(H(I.dataType).from(I.host?.()),I.shape):Object(A.constant(I)).view(I.shape)},lookup({inputs:[I],args:{constant:A,inner:g}},Q){let B=A.view([1,t(A.descriptor.shape)/g,g]);return NI(Q,B,O(Q,I,[t(I.shape),1]))},take:({inputs:[I,A],args:g},Q)=>NI(Q,O(Q,I,g.sizes),O(Q,A,[t(A.shape),1])),dequantize({shape:I,inputs:[A,...g]},Q){let B=g[0].shape,E=B.flatMap((n,e)=>[n,I[e]/n]),C=g.map(n=>O(Q,n,B.flatMap(e=>[e,1]))),i=Q.map("dequantize.i",Q.result(E),[O(Q,A,E),...C]);return x(i.base,I)},toByte:({inputs:[I],args:[A]},g)=>q(g,"toByte",g.view(I),A),elementOffsets({shape:I,inputs:[A],args:{axis:g,size:Q}},B){let[E,C,i]=sA(A,g),n=q(B,"cell",O(B,A,[E,C,i]),Q),e=new Int32Array(E).map((o,D)=>D*Q),s=q(B,"add",n,B.known(e,[E,1,1])),a=q(B,"add",q(B,"mul",s,i),ug(B,[i]));return x(a.base,I)},rowNumbers({shape:I,inputs:[A],args:{sizes:g}},Q){let E=g.map((C,i)=>q(Q,"cell",j(Q.view(A),I.length,i,1),C)).reduce((C,i,n)=>q(Q,"add",q(Q,"mul",C,g[n]),i));return x(E.base,I)},scatter({shape:I,inputs:[A,g,Q]},B){let[E,C]=[MI(A,B),t(Q.shape)],i=[O(B,g,[C,I[1]]),O(B,Q,[C,1]),TA(B,I[1])];return B.map("put",K(j(E,0,0,1),[C,I[1]]),i),E},lastUpdates({shape:I,inputs:[A],args:g},Q){let[B,E]=[Q.dense(A),t(I)];return E===1?B:Q.shared(B.base,`last of ${[B.offset,I,g]}`,()=>{let C=Q.copy(Q.result([1,g,1]),TA(Q,-1));Q.dispatch("claim",{positions:B,y:C},E);let i=NI(Q,C,O(Q,A,[E,1])),n=q(Q,"equal",i,ug(Q,I));return q(Q,"where",n,B,-1)})}};function Gg({op:I="",inputs:A}){return I==="attention"?A.slice(1,3).some(g=>g.shape[3]>TI)?void 0:tg:Object.hasOwn(Yg,I)?Yg[I]:A.length&&JA(I,A[0])in MA?og:void 0}var kg=["b","scale","zero","bias"];function GI(I){let A=k(I);return m(A)?A.base.args?.stored:void 0}function yQ({args:I}){let{size:A,view:g=k(I.b),blocks:Q,zero:B}=I,E=!Q||t(I.scale.shape)===A[1]*Q.byColumn;if(!(A.length===2&&!I.picks&&!I.addend&&I.low===void 0)||!E||!m(g)||!m(k(I.a)))return;let i=kg.map(n=>I[n]?GI(I[n])?.descriptor.dataType:"none");return B&&t(k(B).base.shape)===1&&(i[2]=X(k(B).base)?.[0]),i.includes(void 0)?void 0:JSON.stringify([I.a.shape,i,Q])}function FQ(I){let[A,g]=[I[0].args,I.map(({args:e})=>e.size[1])],Q=[A.size[0],g.reduce((e,s)=>e+s)],B=kg.filter(e=>A[e]&&GI(A[e])),E=B.map(e=>I.map(({args:s})=>Object(GI(s[e]))));if(!E.every(z.canJoin)||new Set(E.flat()).size<E.flat().length)return;let C={...A,size:Q,view:void 0};for(let[e,s]of B.entries()){let a=z.join(E[e]),o=[Q[1],t(a.descriptor.shape)/Q[1]];C[s]=c(a.descriptor.dataType,o,[],{op:"constant",args:{stored:a}})}let i=L({...I[0],shape:Q},"product",C),n=0;for(let[e,s]of I.entries()){let a={op:"slice",args:{axis:1,start:n,count:g[e],stride:1}},o=c(s.dataType,[Q[0],g[e]],[i],a);Object.assign(s,{op:"reshape",inputs:[o]}),n+=g[e]}}function RQ(I){let[{a:A,size:g,picks:Q},B]=[I.args,k(I.args.a)],{op:E,args:C,inputs:i,shape:n}=B.base;if(!(g.length===2&&g[0]<uI&&!Q)||E!=="normalize"||C.centred||C.bias||!C.scale||!m(B)||n.at(-1)!==A.shape[3])return;let s={a:S(i[0],A.shape),gain:C.scale,epsilon:C.epsilon};Object.assign(I,L(I,"product",{...I.args,...s}))}function Jg(I){let A=()=>nA(I,()=>!1).filter(({op:Q})=>Q==="product"),g=new Map;for(let Q of A()){let[B,{base:E}]=[yQ(Q),k(Q.args.a)],C=g.get(E)??{};B&&g.set(E,{...C,[B]:[...C[B]??[],Q]})}for(let Q of[...g.values()].flatMap(Object.values))Q.length>1&&FQ(Q);A().forEach(RQ)}var vA=class extends mA{#A=0;constructor(A){super(void 0),this.device=A}fuse(A){super.fuse(A),Jg(A)}newConstant(A){return new z(this.device,A)}dispatch(A,g,Q,B=""){let E=Object.values(g).filter(C=>C?.base);return this.add({name:Object(A).valueOf(),args:g,items:Q,cost:0,operands:E,step:this.step,source:B},g.y)}map(A,g,Q){if(A==="copy.i"||A==="put")return this.#Q(A,g,Q);let B=[g.shape,g.base.isStatic,...Q.map(E=>this.#g(E))].join(" ");return this.shared(A,B,()=>this.#Q(A,g,Q))}#g({base:A,offset:g,shape:Q,strides:B}){return A.values?.length===1?`=${SI(A.values)}`:`${this.shared(A,"number",()=>this.#A++)}+${g}:${Q}:${B}`}#Q(A,g,Q){let B=new Map(Q.map(n=>[n,K(n,g.shape)])),E={operator:A,inputs:Q.map(n=>Object(B.get(n)))},[C,i]=[[...BA(E),g],t(g.shape)];return this.add({args:{y:g},formula:E,operands:C,items:i,cost:0,step:this.step},g)}onHost(){throw new Error(`the GPU has no kernel for "${this.step.op}" in layer "${this.step.label}"`)}};var lg=I=>I.flatMap(A=>A.operands.map(g=>g.base));function yg(I,A){return[...new Set([...lg(A).filter(Q=>Q.isStatic),...lg(I).filter(Q=>Q.values)])].filter(Q=>Q.address===void 0)}function Fg(I,A,g){I.forEach(({operands:B},E)=>B.forEach(({base:C})=>C.last=E));let Q=new Map;for(let[B,{operands:E}]of I.entries()){for(let{base:C}of E)C.first??=B,!(C.address!==void 0||C.port!==void 0||Q.has(C))&&Q.set(C,A(C.bytes));for(let{base:C}of E)C.last!==B||!Q.has(C)||(g(Q.get(C)),C.last=-1)}return Q}var Rg=(I,A,g)=>g.map(({first:Q=0,last:B=0},E)=>E<A.length?B:I[Q].isCopy?Q+.5:Q);function xg(I,A,g,Q){let B=g.indexOf(A[Q]);return B>=0&&I[Q]>=I[A.length+B]}var xQ=64,HQ=65535,bQ=({length:I,inner:A=1})=>I<64?1:A>1?8:64;function UQ(I){let A=I.formula?dg(I.formula,Object(I.args.y)):I,g=I.name??"map",{reads:Q,lists:B,floats:E,integers:C,constants:i,threads:n,work:e}=AA[g],s={...A.args,items:I.items,LANES:bQ(A.args)},a=w=>{let d=s[w]?.offset??s[w]??(Q.includes(w)?-1:void 0);if(d===void 0)throw new Error(`the kernel "${g}" needs "${w}"`);return Number(d)},o=[...Object.entries(B).flatMap(([w,d])=>Object.assign(Array(4*d).fill(0),s[w])),...new Int32Array(Float32Array.from(E,a).buffer),...C.map(a)],D=[...i.map(w=>`const ${w} = ${a(w)};`),...Q.map(w=>`const ${w}_TYPE = ${lA(s[w]?.base)};`)],r=Math.ceil(t(e.map(w=>typeof w=="string"?s[w]:w))/n),h=Math.ceil(r/HQ);return{name:g,variant:D.join("")+(A.source??""),words:o,grid:[Math.ceil(r/h),h],buffers:["y",...Q].map(w=>s[w]?.base)}}var kI=class{#A;#g=new Set;#Q;#I;constructor(A,g){this.#A=A;let Q=new Set,E=Fg(g,i=>A.borrow(i,Q,this.#g),i=>Q.delete(i)),C=[];this.#I=g.map(i=>{let{name:n,variant:e,words:s,grid:a,buffers:o}=UQ(i),D=4*C.length;return C.push(...s,...Array(-s.length&xQ-1).fill(0)),{grid:a,offset:D,size:4*C.length-D,isCopy:i.isCopy,layout:A.layout(n),pipeline:A.pipeline(n,e),places:o.map(r=>r?r.address??E.get(r)??r.port:A.nothing),bound:[],group:void 0}}),this.#Q=A.filled(Int32Array.from([...C,0]),!0)}async compile(){for(let A of this.#I)A.pipeline=await A.pipeline}run(A){let{gpu:g}=this.#A,Q=B=>typeof B=="number"?A[B]:B;this.#A.record(B=>{let E=B.beginComputePass();for(let C of this.#I){let{places:i,bound:n,layout:e,offset:s,size:a}=C;if(!(C.isCopy&&Q(i[0])===Q(i[1]))){if(i.some((o,D)=>Q(o)!==n[D])){C.bound=i.map(Q);let r=[{buffer:this.#Q,offset:s,size:a},...C.bound.map(h=>({buffer:h}))].map((h,w)=>({binding:w,resource:h}));C.group=g.createBindGroup({layout:e,entries:r})}E.setPipeline(C.pipeline),E.setBindGroup(0,C.group),E.dispatchWorkgroups(...C.grid)}}E.end()})}free(){this.#A.free(this.#Q),this.#A.giveBack(this.#g)}},KA=class I{devices=["gpu"];#A;#g;#Q;#I;#E;static async build(A,g,Q,B){let E=fI(g.calls,[]),C=fI(g.setup,E),i=yg(C,E);for(let a of i){let{values:o,bytes:D}=a;a.address=o?A.filled(o):A.allocate(D,"a constant")}let[n,e]=[C,E].map(a=>new kI(A,a));await n.compile(),await e.compile(),C.length&&n.run([]),n.free(),await A.verify();let s={statics:i.map(({address:a})=>a),constants:g.constants};return new I(A,e,s,Q,Rg(E,Q,B))}constructor(A,g,{statics:Q,constants:B},E,C){this.#A=A,this.#g=g,this.#Q=Q,this.#I=[...B.values()],this.inputs=E,this.#E=C}run(A,g){let Q=this.#A,B=[...A,...g].map(({address:C})=>C),E=[];for(let[C,{address:i}]of A.entries())xg(this.#E,A,g,C)&&(E.push(B[C]=Q.allocate(i.size,"a copy of an input")),Q.copy(i,B[C],i.size));this.#g.run(B),E.forEach(C=>Q.free(C))}free(){this.#g.free(),this.#Q.forEach(A=>this.#A.free(A)),this.#I.forEach(A=>A.free())}};async function iE(I){let A=await HA.request(I);return{backend:"webgpu",threads:1,gpuDevice:A.gpu,lost:A.lost,failure:()=>A.isStopped?void 0:A.failure,createConstant:g=>new z(A,g),createTensor({dataType:g,shape:Q}){let B=4*t(Q),E=A.allocate(B,"a tensor");return{address:E,write:C=>A.write(E,0,xI(C)),read:C=>A.read(E,B,i=>C(new(H(g))(i))),copyFrom:C=>A.copy(C,E,B),copyTo:C=>(A.copy(E,C,B),A.submit(),A.verify()),free:()=>A.free(E)}},compile:g=>LI(g,new vA(A),Ng,Gg,(...Q)=>KA.build(A,...Q)).catch(Q=>Promise.reject(A.fail(Q.message))),stop:()=>A.stop()}}export{iE as startEngine};
